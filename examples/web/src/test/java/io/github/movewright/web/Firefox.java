package io.github.movewright.web;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.openqa.selenium.json.Json;

/** Headless Firefox, driven through WebDriver BiDi, which it speaks with no driver in between. */
final class Firefox implements AutoCloseable {
  private static final String LISTENING = "WebDriver BiDi listening on ";
  private static final String OFFLINE =
      """
      user_pref("network.dns.disabled", true);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      user_pref("network.trr.mode", 5);
      user_pref("network.proxy.type", 0);
      """;

  private final Json json = new Json();
  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private final Process process;
  private final WebSocket socket;
  private final Object tab;

  /** Starts a browser that keeps its files in a folder, or skips the test if there is none. */
  Firefox(Path folder) throws IOException {
    Optional<File> program = Browser.find("firefox", "firefox-esr");
    if (program.isEmpty()) {
      String notice = "Skipping Firefox's tests: put firefox on the PATH, or give -Dfirefox=FILE";
      System.err.println(notice);
      abort(notice);
    }
    Path profile = Files.createTempDirectory(folder, "firefox");
    Files.writeString(profile.resolve("user.js"), OFFLINE);
    Path log = profile.resolve("output.txt");
    process =
        new ProcessBuilder(
                program.orElseThrow().toString(),
                "--headless",
                "--no-remote",
                "--profile",
                profile.toString(),
                "--remote-debugging-port",
                "0",
                "about:blank")
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      Browser.await(() -> "Firefox to listen: " + read(log), () -> read(log).contains(LISTENING));
      String address = read(log).split(LISTENING, 2)[1].lines().findFirst().orElseThrow();
      socket =
          HttpClient.newHttpClient()
              .newWebSocketBuilder()
              .buildAsync(URI.create(address + "/session"), new Listener())
              .join();
      command("session.new", Map.of("capabilities", Map.of()));
      tab = command("browsingContext.create", Map.of("type", "tab")).get("context");
    } catch (RuntimeException fault) {
      close();
      throw fault;
    }
  }

  /** Opens a page afresh. */
  void open(String address) {
    for (String each : List.of("about:blank", address)) {
      command("browsingContext.navigate", Map.of("context", tab, "url", each, "wait", "complete"));
    }
  }

  /** Returns the value of an expression, as text. */
  String evaluate(String expression) {
    Map<?, ?> reply =
        command(
            "script.evaluate",
            Map.of(
                "expression",
                "String(" + expression + ")",
                "target",
                Map.of("context", tab),
                "awaitPromise",
                false));
    if (!"success".equals(reply.get("type"))) {
      throw new IllegalStateException(expression + ": " + reply.get("exceptionDetails"));
    }
    return (String) ((Map<?, ?>) reply.get("result")).get("value");
  }

  void await(String expression) {
    Browser.await(
        () -> expression + " in: " + evaluate("document.body.innerText"),
        () -> evaluate("!!(" + expression + ")").equals("true"));
  }

  void awaitText(String selector, String part) {
    await(
        "document.querySelector('"
            + selector
            + "').textContent.includes("
            + json.toJson(part)
            + ")");
  }

  /** Presses keys together. */
  void press(CharSequence... keys) {
    List<Map<String, String>> actions = new ArrayList<>();
    for (String type : List.of("keyDown", "keyUp")) {
      Stream.of(keys).forEach(key -> actions.add(Map.of("type", type, "value", key.toString())));
    }
    command(
        "input.performActions",
        Map.of(
            "context",
            tab,
            "actions",
            List.of(Map.of("type", "key", "id", "keys", "actions", actions))));
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private Map<?, ?> command(String method, Map<String, ?> parameters) {
    socket
        .sendText(json.toJson(Map.of("id", 1, "method", method, "params", parameters)), true)
        .join();
    Browser.await(() -> "a reply to " + method, () -> !replies.isEmpty());
    Map<String, Object> reply = json.toType(replies.remove(), Json.MAP_TYPE);
    if (!"success".equals(reply.get("type"))) {
      throw new IllegalStateException(method + ": " + reply);
    }
    return (Map<?, ?>) reply.get("result");
  }

  private static String read(Path log) {
    try {
      return Files.readString(log);
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder reply = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
      reply.append(part);
      if (isLast) {
        replies.add(reply.toString());
        reply.setLength(0);
      }
      return WebSocket.Listener.super.onText(from, part, isLast);
    }
  }
}
