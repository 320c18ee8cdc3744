package io.github.movewright.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The check of the docs can fail, and says where. */
class PageTest {
  @Test
  void findsCodeThatIsWrongThrowsOrPrintsSomethingElse(@TempDir Path folder) throws Exception {
    Program wrong = page("wrong", "# T\n\n```java\nnew Cell(1, 2).z();\n```").statements();
    Program throwing = page("throwing", "# T\n```java\n\nCell.parse(\"x\");\n```").statements();
    Program lying =
        page(
                "lying",
                """
                # T
                ```java
                import java.util.concurrent.TimeUnit;
                var cell = new Cell(1, 2);
                System.out.println(cell); // 1,2
                System.out.println(
                    cell.step(Direction.UP)); // 1,3
                ```
                <!-- output -->
                ```text
                1,2
                1,1
                ```
                <!-- compile only -->
                ```java
                TimeUnit.valueOf("never run");
                ```
                ```java
                if (cell.x() == 0) System.out.println(cell); // unreached
                ```
                """)
            .statements();

    Trial trial = new Trial(List.of(wrong, throwing, lying), folder);

    assertThat(trial.faultsOf(wrong)).singleElement().asString().startsWith("wrong.md:4: cannot");
    assertThat(trial.faultsOf(throwing))
        .singleElement()
        .asString()
        .startsWith("throwing.md:4: threw java.lang.IllegalArgumentException");
    assertThat(trial.faultsOf(lying))
        .map(String::strip)
        .containsExactly(
            "lying.md:6: should print\n1,3\nbut printed\n1,1",
            "lying.md:19: should print\nunreached\nbut printed");
  }

  @Test
  void addsNoImportToAWholeFileOrToAPageThatShowsThemAll(@TempDir Path folder) throws Exception {
    List<Program> programs =
        page(
                "p",
                """
                <!-- all imports -->
                ```java
                import java.util.List;
                List.of(Set.of());
                ```
                ```java
                public record Bare(Cell cell) {}
                ```
                ```java
                package some.where;
                public class Lying {
                  public static void main(String[] args) {
                    System.out.println(1 + 1); // 3
                  }
                }
                ```
                """)
            .programs();

    assertThat(programs)
        .flatMap(new Trial(programs, folder)::faultsOf)
        .satisfiesExactly(
            fault -> assertThat(fault).startsWith("p.md:4: cannot find symbol").contains("Set"),
            fault -> assertThat(fault).startsWith("p.md:7: cannot find symbol").contains("Cell"),
            fault ->
                assertThat(fault.strip()).isEqualTo("p.md:13: should print\n3\nbut printed\n2"));
  }

  @Test
  void findsDeadLinks() {
    Page page =
        page(
            "p",
            """
            # The `first` part
            [a](LICENSE) [b](#the-first-part) [c](https://example.org/x) `[d](code)`
            [e](gone.md) [f](#second)
            """);
    assertThat(page.deadLinks())
        .containsExactly(
            "p.md:3: the link (gone.md) leads nowhere", "p.md:3: the link (#second) leads nowhere");
  }

  @Test
  void findsQuotesThatHaveDrifted() {
    String block = " -->\n```\n<modules>\n```\n";
    Page page =
        page(
            "p",
            "<!-- from: pom.xml" + block + "<!-- file: pom.xml" + block + "<!-- from: x" + block);
    assertThat(page.staleQuotes())
        .containsExactly(
            "p.md:6: this block does not match pom.xml", "p.md:10: this block does not match x");
  }

  @Test
  void refusesABlockThatIsNeverClosed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> page("p", "# T\n```java\n"))
        .withMessage("p.md:2: this block is never closed");
  }

  private static Page page(String name, String text) {
    return new Page(Checkout.ROOT.resolve(name + ".md"), text);
  }
}
