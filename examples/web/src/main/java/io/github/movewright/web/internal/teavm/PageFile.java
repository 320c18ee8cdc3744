package io.github.movewright.web.internal.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Packs a compiled program into one HTML text, with all that it needs. */
public final class PageFile {
  private static final String OURS = "/io/github/movewright/web/";

  private PageFile() {}

  /** Returns the page that runs a program. */
  public static String of(CompiledProgram program) throws IOException {
    return resource(OURS + "page.html")
        .replace("{{licences}}", resource(OURS + "licences.txt"))
        .replace("{{style}}", resource(OURS + "page.css"))
        .replace("{{functions}}", resource(OURS + "functions.js"))
        .replace("{{runtime}}", resource("/org/teavm/backend/wasm/wasm-gc-runtime.min.js"))
        .replace("{{start}}", resource(OURS + "start.js"))
        .replace("{{program}}", Base64.getEncoder().encodeToString(compress(program.module())))
        .replace("{{scripts}}", program.scripts());
  }

  private static byte[] compress(byte[] module) throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(compressed)) {
      out.write(module);
    }
    return compressed.toByteArray();
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(PageFile.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
