package io.github.movewright.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The manual of a release, to be tried against today's code.
 *
 * @param files the text of each page and of each of the starter's sources, by its path
 * @param types the full names of the types that its pages need not import
 */
record Manual(Map<String, String> files, Set<String> types) {
  /** Returns what fails in spite of the upgrade steps, or else the steps that are not needed. */
  List<String> faults(List<Upgrade> upgrades, Path folder)
      throws IOException, InterruptedException {
    List<String> faults = new ArrayList<>(tryOut(upgrades, file -> true, folder));
    if (!faults.isEmpty()) {
      return faults;
    }
    for (Upgrade upgrade : upgrades) {
      List<Upgrade> others = new ArrayList<>(upgrades);
      others.remove(upgrade);
      if (tryOut(others, upgrade.file()::equals, folder).isEmpty()) {
        faults.add(upgrade.file() + " needs no upgrade step for: " + upgrade.before());
      }
    }
    return faults;
  }

  // All is compiled each time, since one file may use the classes of another.
  private List<String> tryOut(List<Upgrade> upgrades, Predicate<String> runs, Path folder)
      throws IOException, InterruptedException {
    List<Program> programs =
        files.keySet().stream()
            .sorted()
            .flatMap(file -> programsOf(file, upgrades).stream())
            .map(program -> runs.test(program.origin()) ? program : program.compiledOnly())
            .toList();
    Trial trial = new Trial(programs, Files.createTempDirectory(folder, "trial"));
    return programs.stream().flatMap(program -> trial.faultsOf(program).stream()).toList();
  }

  private List<Program> programsOf(String file, List<Upgrade> upgrades) {
    String text = files.get(file);
    for (Upgrade upgrade : upgrades) {
      text = upgrade.file().equals(file) ? upgrade.appliedTo(text) : text;
    }
    Path path = Checkout.ROOT.resolve(file);
    return file.endsWith(".md")
        ? new Page(path, text, types).programs()
        : List.of(new Program(file, Checkout.stemOf(path), text, false, List.of()));
  }
}
