package io.github.movewright.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the examples in the Javadoc of exported types. One that stands alone is run as well. One
 * that uses names it does not declare, such as {@code game}, is checked as far as they allow.
 */
class JavadocTest {
  @Test
  void examplesCompileAndPrintWhatTheySay(@TempDir Path folder) throws Exception {
    List<Program> examples = new ArrayList<>();
    for (Path file : Checkout.exportedTypes().values()) {
      examples.addAll(examplesIn(Checkout.nameOf(file), Checkout.read(file)));
    }
    assertThat(examples).hasSizeGreaterThan(5);

    Trial trial = new Trial(examples, folder);

    assertThat(examples).flatMap(trial::faultsBeyondUndeclaredNames).isEmpty();
  }

  @Test
  void aMethodThatIsGoneIsFoundBesideAnUndeclaredName(@TempDir Path folder) throws Exception {
    String source = "/**\n * <pre>{@code\n * draw(game);\n * Cell.gone();\n * }</pre>\n */";
    Program example = examplesIn("Old.java", source).get(0);

    assertThat(new Trial(List.of(example), folder).faultsBeyondUndeclaredNames(example))
        .singleElement()
        .asString()
        .startsWith("Old.java:4: cannot find symbol");
  }

  private static List<Program> examplesIn(String origin, String source) {
    List<Program> examples = new ArrayList<>();
    List<String> lines = source.lines().map(line -> line.replaceFirst("^\\s*\\*", "")).toList();
    int first = 0;
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).endsWith("<pre>{@code")) {
        first = index + 1;
      } else if (lines.get(index).endsWith("}</pre>")) {
        List<String> code = new ArrayList<>(Collections.nCopies(first, ""));
        code.addAll(lines.subList(first, index));
        String className = origin.replaceAll("\\W", "_") + first;
        examples.add(
            Program.ofStatements(
                origin,
                className,
                code,
                Program.promisesIn(code, 1),
                Checkout.exportedTypes().keySet()));
      }
    }
    return examples;
  }
}
