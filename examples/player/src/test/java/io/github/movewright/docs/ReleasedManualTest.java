package io.github.movewright.docs;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * The examples in the manual of the commit {@code -Dreleased=COMMIT} still print what they say, and
 * its starter compiles, once the changelog's {@linkplain Upgrade upgrade steps} are taken.
 */
@EnabledIfSystemProperty(named = "released", matches = ".+", disabledReason = ".ci/run runs it")
class ReleasedManualTest {
  private static final Path CHANGELOG = Checkout.ROOT.resolve("docs/changelog.md");

  @Test
  void examplesWorkAfterTheUpgradeSteps(@TempDir Path folder) throws Exception {
    Manual manual = manualOf(System.getProperty("released"), folder.resolve("release.zip"));
    assertThat(manual.files())
        .containsKeys(
            "README.md", "docs/tutorial.md", "examples/starter/src/main/java/example/Ice.java");
    List<Upgrade> upgrades = Upgrade.allIn(Files.exists(CHANGELOG) ? Checkout.read(CHANGELOG) : "");

    List<String> faults = manual.faults(upgrades, folder);

    assertThat(faults).withFailMessage("%s", String.join("\n", faults)).isEmpty();
  }

  private static Manual manualOf(String commit, Path zip) throws IOException, InterruptedException {
    Process git =
        new ProcessBuilder("git", "archive", "--output", zip.toString(), commit)
            .directory(Checkout.ROOT.toFile())
            .redirectErrorStream(true)
            .start();
    List<String> said = git.inputReader().lines().toList();
    assertThat(git.waitFor())
        .withFailMessage("this copy lacks commit %s: %s", commit, said)
        .isZero();
    try (FileSystem release = FileSystems.newFileSystem(zip);
        Stream<Path> all = Files.walk(release.getPath("/"))) {
      Map<String, String> files =
          all.filter(file -> isOfTheManual(file.toString().substring(1)))
              .collect(toMap(file -> file.toString().substring(1), Checkout::read));
      return new Manual(files, unmoved(Checkout.exportedTypesIn(release.getPath("/")).keySet()));
    }
  }

  private static boolean isOfTheManual(String file) {
    return file.matches("(docs/|examples/starter/)?[^/]+\\.md|examples/starter/src/.*\\.java")
        && (Checkout.HAS_WEB_MODULE || !file.contains("/src/web/"));
  }

  // A type that has moved to another package breaks a user's import, so it gets none here.
  private static Set<String> unmoved(Set<String> released) {
    Set<String> names = released.stream().map(Program::simpleName).collect(toSet());
    return Checkout.exportedTypes().keySet().stream()
        .filter(type -> released.contains(type) || !names.contains(Program.simpleName(type)))
        .collect(toSet());
  }
}
