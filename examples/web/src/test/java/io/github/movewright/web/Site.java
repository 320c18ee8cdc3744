package io.github.movewright.web;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.Map;

/** A host on this machine that serves the gallery at every path, and a browser's visits to it. */
final class Site implements AutoCloseable {
  private final Browser browser;
  private final HttpServer server;

  Site(Browser browser) throws IOException {
    this.browser = browser;
    byte[] page = Files.readAllBytes(Browser.GALLERY);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
          }
        });
    server.start();
  }

  String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Leaves the page, and forgets all that it kept, as on somebody else's computer. */
  void forget() {
    browser.leave();
    browser.command(
        "Storage.clearDataForOrigin", Map.of("origin", origin(), "storageTypes", "local_storage"));
  }

  /** Loads a path with its fragment afresh, and waits until it has made or loaded its game. */
  void visit(String place) {
    browser.leave();
    browser.resize(1000, 640, false);
    browser.command("Page.navigate", Map.of("url", origin() + place));
    browser.await("the start", () -> !String.join("", browser.texts("#title")).isEmpty());
    settle();
  }

  /** Waits until the page has nothing more to make or load. */
  void settle() {
    browser.nextFrame();
    browser.await("the work's end", () -> browser.texts(".wait:not([hidden])").isEmpty());
    browser.nextFrame();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
