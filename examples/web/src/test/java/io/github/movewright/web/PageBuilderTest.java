package io.github.movewright.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.movewright.view.Presentation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Scanner;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageBuilderTest {
  static final class Threaded {
    public static void main(String[] args) {
      Executors.newSingleThreadExecutor().shutdown();
      System.out.println(new Scanner("1").nextInt());
      System.out.println(String.format(Locale.GERMANY, "%tT", StrictMath.sin(args.length)));
      System.out.println("a".matches("\\X") + "100%%to" + Threaded.class.getResource("a"));
      System.out.println(Pattern.compile("a", Pattern.CANON_EQ | Pattern.DOTALL));
    }
  }

  @Test
  @Tag("slow")
  void namesTheCallThatABrowserLacksAndKeepsTheEarlierPage(@TempDir Path folder)
      throws IOException {
    Path page = Files.writeString(folder.resolve("game.html"), "earlier");

    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> PageBuilder.main(new String[] {Threaded.class.getName(), page.toString()}))
        .withMessageContainingAll(
            "cannot run in a browser",
            "Executors",
            "PageBuilderTest.java:",
            "use a BufferedReader",
            "Locale.GERMANY",
            "StrictMath.sin",
            "String.format",
            "String.matches",
            "has no CANON_EQ",
            "use getResourceAsStream");
    assertThat(page).hasContent("earlier");
  }

  @Test
  @Tag("slow")
  void namesAMissingMainClass(@TempDir Path folder) {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                PageBuilder.main(new String[] {"no.Such", folder.resolve("game.html").toString()}))
        .withMessageContaining("no.Such");
  }

  @Test
  void playerOnAJvmSaysWhatToDo() {
    assertThatIllegalStateException()
        .isThrownBy(() -> WebPlayer.show(Presentation.of(new Samples.Reach(5))))
        .withMessageContaining("PageBuilder");
  }
}
