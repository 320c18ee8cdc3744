package io.github.movewright.docs;

import io.github.movewright.docs.Program.Promise;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Markdown page. A Java block that declares a public class or record is a whole file, and is
 * compiled as it stands. The other Java blocks, in order, are the body of one main method. A
 * comment on the line above a block changes how the block is checked:
 *
 * <ul>
 *   <li>{@code <!-- compile only -->}: it is not run, and later blocks do not see its names;
 *   <li>{@code <!-- all imports -->}: the main method gets no imports but those on the page;
 *   <li>{@code <!-- output -->}: it is all that the Java block before it prints;
 *   <li>{@code <!-- file: PATH -->}: it is the whole of a file, named from the project's root;
 *   <li>{@code <!-- from: PATH -->}: it is a run of that file's lines, at any indentation.
 * </ul>
 */
final class Page {
  private static final Pattern NOTE = Pattern.compile("<!-- *(.*?) *-->");
  private static final Pattern QUOTE = Pattern.compile("(file|from): *(\\S+)");
  private static final Pattern LINK = Pattern.compile("]\\((?![a-z]+:)([^)#\\s]*)#?([^)\\s]*)\\)");

  private static final Pattern PUBLIC_TYPE =
      Pattern.compile("(?m)^public (?:final )?(?:class|record) (\\w+)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");

  private final Path file;
  private final Set<String> types;
  private final List<String> prose;
  private final List<Block> blocks = new ArrayList<>();

  /** A fenced block, whose opening fence is on the line {@code fence}, counted from 1. */
  private record Block(int fence, String language, String note, List<String> lines) {
    int lastLine() {
      return fence + lines.size();
    }

    String text() {
      return String.join("\n", lines);
    }

    boolean isCode() {
      return language.equals("java") && !QUOTE.matcher(note).matches();
    }

    boolean isForTheWeb() {
      return text().startsWith("// src/web/");
    }

    boolean runs() {
      return !note.equals("compile only");
    }

    Optional<String> find(Pattern declaration) {
      return declaration.matcher(text()).results().map(found -> found.group(1)).findFirst();
    }
  }

  Page(Path file, String text) {
    this(file, text, Checkout.exportedTypes().keySet());
  }

  /** Takes the full names of the types that the page need not import. */
  Page(Path file, String text, Set<String> types) {
    this.types = types;
    this.file = file;
    this.prose = new ArrayList<>(text.lines().toList());
    int open = -1;
    for (int index = 0; index < prose.size(); index++) {
      if (!prose.get(index).strip().startsWith("```")) {
        continue;
      }
      if (open < 0) {
        open = index;
      } else {
        String language = prose.get(open).strip().substring(3).strip();
        List<String> lines = List.copyOf(prose.subList(open + 1, index));
        blocks.add(new Block(open + 1, language, noteAbove(open), lines));
        Collections.fill(prose.subList(open + 1, index), "");
        open = -1;
      }
    }
    if (open >= 0) {
      throw new IllegalArgumentException(fault(open + 1, "this block is never closed"));
    }
  }

  static Page read(Path file) {
    return new Page(file, Checkout.read(file));
  }

  String name() {
    return Checkout.nameOf(file);
  }

  /** Returns the statements, and then each whole file. */
  List<Program> programs() {
    List<Program> programs = new ArrayList<>(List.of(statements()));
    for (Block block : blocks) {
      // Without the web module, only .ci/starter builds the tutorial's page.
      if (block.isCode() && (Checkout.HAS_WEB_MODULE || !block.isForTheWeb())) {
        block.find(PUBLIC_TYPE).ifPresent(type -> programs.add(wholeFile(block, type)));
      }
    }
    return programs;
  }

  Program statements() {
    List<String> code = new ArrayList<>(Collections.nCopies(prose.size(), ""));
    List<Promise> promises = new ArrayList<>();
    Block lastRun = new Block(0, "java", "", List.of());
    for (Block block : blocks) {
      if (block.note.equals("output")) {
        promises.add(new Promise(lastRun.fence, lastRun.lastLine(), block.text()));
      } else if (block.isCode() && block.find(PUBLIC_TYPE).isEmpty()) {
        Collections.copy(code.subList(block.fence, block.lastLine()), block.lines);
        if (!block.runs()) {
          code.set(block.fence - 1, "if (false) {");
          code.set(block.lastLine(), "}");
        } else {
          promises.addAll(Program.promisesIn(block.lines, block.fence + 1));
          lastRun = block;
        }
      }
    }
    String className = name().replaceAll("\\W", "_");
    return blocks.stream().anyMatch(block -> block.note.equals("all imports"))
        ? Program.ofStatementsWithImports(name(), className, code, promises)
        : Program.ofStatements(name(), className, code, promises, types);
  }

  private Program wholeFile(Block block, String type) {
    return new Program(
        name(),
        block.find(PACKAGE).map(name -> name + "." + type).orElse(type),
        "\n".repeat(block.fence) + block.text(),
        block.runs() && !block.isForTheWeb() && block.text().contains("void main("),
        Program.promisesIn(block.lines, block.fence + 1));
  }

  List<String> staleQuotes() {
    List<String> faults = new ArrayList<>();
    for (Block block : blocks) {
      Matcher quote = QUOTE.matcher(block.note);
      if (quote.matches() && !quotes(block, quote.group(1), quote.group(2))) {
        faults.add(fault(block.fence, "this block does not match " + quote.group(2)));
      }
    }
    return faults;
  }

  List<String> deadLinks() {
    List<String> faults = new ArrayList<>();
    for (int index = 0; index < prose.size(); index++) {
      Matcher link = LINK.matcher(prose.get(index).replaceAll("`[^`]*`", ""));
      while (link.find()) {
        if (!leadsSomewhere(link.group(1), link.group(2))) {
          faults.add(fault(index + 1, "the link " + link.group().substring(1) + " leads nowhere"));
        }
      }
    }
    return faults;
  }

  private static boolean quotes(Block block, String how, String path) {
    Path source = Checkout.ROOT.resolve(path);
    if (!Files.isRegularFile(source)) {
      return false;
    }
    String text = Checkout.read(source);
    return how.equals("file")
        ? text.equals(block.text())
        : Collections.indexOfSubList(unindented(text), unindented(block.text())) >= 0;
  }

  private static List<String> unindented(String text) {
    return text.lines().map(String::strip).toList();
  }

  private boolean leadsSomewhere(String path, String anchor) {
    if (path.isEmpty()) {
      return hasHeading(anchor);
    }
    Path target = file.resolveSibling(path).normalize();
    return Files.exists(target)
        && (anchor.isEmpty() || !path.endsWith(".md") || read(target).hasHeading(anchor));
  }

  private boolean hasHeading(String anchor) {
    return prose.stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.replaceAll("[^\\p{L}\\p{N}_ -]", "").strip().replace(' ', '-'))
        .anyMatch(heading -> heading.toLowerCase(Locale.ROOT).equals(anchor));
  }

  private String noteAbove(int fenceIndex) {
    int index = fenceIndex - 1;
    while (index >= 0 && prose.get(index).isBlank()) {
      index--;
    }
    Matcher note = NOTE.matcher(index < 0 ? "" : prose.get(index).strip());
    return note.matches() ? note.group(1) : "";
  }

  private String fault(int line, String what) {
    return name() + ":" + line + ": " + what;
  }
}
