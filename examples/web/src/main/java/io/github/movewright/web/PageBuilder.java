package io.github.movewright.web;

import io.github.movewright.game.AtomicFile;
import io.github.movewright.web.internal.teavm.CompiledProgram;
import io.github.movewright.web.internal.teavm.PageFile;
import io.github.movewright.web.internal.teavm.WasmCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Compiles a program that calls {@link WebPlayer} into one HTML file. A build runs it with the
 * program and its libraries on the class path. If the program reads resources, its own are packed
 * into the file, and listed.
 */
public final class PageBuilder {
  private PageBuilder() {}

  /**
   * Writes the page, given the name of the main class and the path of the file.
   *
   * @throws IllegalArgumentException if the class is missing, or calls what a browser lacks; the
   *     message lists those calls, and an earlier page is left as it was
   * @throws IOException if the file cannot be written
   */
  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      throw new IllegalArgumentException("usage: PageBuilder MAIN-CLASS FILE.html");
    }
    CompiledProgram program = WasmCompiler.compile(args[0]);
    String page = PageFile.of(program);
    Path file = Path.of(args[1]).toAbsolutePath();
    Files.createDirectories(file.getParent());
    AtomicFile.write(file, out -> out.write(page));
    System.out.println("Wrote " + file + " (" + Files.size(file) / 1000 + " kB)");
    program.resources().forEach(name -> System.out.println("  with " + name));
  }
}
