package io.github.movewright.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A class, whose lines are numbered as in the file that it came from.
 *
 * @param origin that file's name
 * @param runs whether its main method is run, or it is only compiled
 * @param promises what it says that it prints
 */
record Program(
    String origin, String className, String source, boolean runs, List<Promise> promises) {
  private static final Pattern END_OF_CALL = Pattern.compile("\\);\\s*(?:// ?(.*))?$");
  private static final Pattern IMPORT = Pattern.compile("import (?:static )?[\\w.]+\\.([\\w*]+);");
  private static final List<String> JDK_PACKAGES =
      List.of("util", "util.function", "util.stream", "time", "io", "nio.file", "math");

  /** All that a range of lines prints, counted from 1 and inclusive. */
  record Promise(int firstLine, int lastLine, String text) {}

  /**
   * Wraps statements in a main method, with imports for the given types and the JDK's usual ones.
   */
  static Program ofStatements(
      String origin,
      String className,
      List<String> lines,
      List<Promise> promises,
      Set<String> types) {
    Map<String, String> imports = importsOf(types);
    JDK_PACKAGES.forEach(name -> imports.put("java." + name, "import java." + name + ".*;"));
    return wrapping(origin, className, lines, promises, imports);
  }

  /** Wraps statements in a main method, with only the imports that stand among them. */
  static Program ofStatementsWithImports(
      String origin, String className, List<String> lines, List<Promise> promises) {
    return wrapping(origin, className, lines, promises, new TreeMap<>());
  }

  // The wrapping shares the first line, to keep the numbers.
  private static Program wrapping(
      String origin,
      String className,
      List<String> lines,
      List<Promise> promises,
      Map<String, String> imports) {
    StringBuilder header = new StringBuilder();
    StringBuilder body = new StringBuilder();
    for (String line : lines) {
      Matcher anImport = IMPORT.matcher(line.strip());
      if (anImport.matches()) {
        imports.remove(anImport.group(1));
        header.append(anImport.group());
      } else {
        body.append(line);
      }
      body.append('\n');
    }
    imports.values().forEach(header::append);
    header.append("public class " + className + " {");
    header.append("public static void main(String[] args) throws Exception {");
    return new Program(origin, className, header.append(body) + "}}", true, promises);
  }

  /** Finds each {@code System.out.println(x); // text} in lines that start at a line number. */
  static List<Promise> promisesIn(List<String> lines, int firstLine) {
    List<Promise> promises = new ArrayList<>();
    int start = -1;
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).contains("System.out.println(")) {
        start = index;
      }
      Matcher end = END_OF_CALL.matcher(lines.get(index));
      if (start >= 0 && end.find()) {
        if (end.group(1) != null) {
          promises.add(new Promise(firstLine + start, firstLine + index, end.group(1)));
        }
        start = -1;
      }
    }
    return promises;
  }

  static String simpleName(String type) {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  Program compiledOnly() {
    return new Program(origin, className, source, false, List.of());
  }

  String fault(long line, String what) {
    return origin + ":" + line + ": " + what;
  }

  // Our types win over the JDK's. Where two of ours share a name, the page says which it means.
  private static Map<String, String> importsOf(Set<String> types) {
    return types.stream()
        .collect(
            Collectors.toMap(
                Program::simpleName,
                type -> "import " + type + ";",
                (one, other) -> "",
                TreeMap::new));
  }
}
