package io.github.movewright.puzzles;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.movewright.river.Group;
import org.junit.jupiter.api.Test;

/** That the engine knows no referee needs no test: core is compiled without this module. */
class PuzzlesArchitectureTest {
  private static final String PUZZLES = "io.github.movewright.puzzles";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(PUZZLES);

  @Test
  void aRefereeKnowsGroupAndNothingElseOfCore() {
    noClasses()
        .that()
        .haveNameMatching(".*\\.river\\.\\w+Referee(\\$.*)?")
        .should()
        .dependOnClassesThat(
            resideInAPackage("io.github.movewright..")
                .and(not(resideInAPackage(PUZZLES + ".river")))
                .and(not(equivalentTo(Group.class))))
        .check(CLASSES);
  }

  @Test
  void noGameKnowsAnother() {
    slices().matching(PUZZLES + ".(*)..").should().notDependOnEachOther().check(CLASSES);
  }

  @Test
  void gamesUseOnlyWhatCoreExports() {
    noClasses()
        .should()
        .dependOnClassesThat(resideInAPackage("io.github.movewright..internal.."))
        .check(CLASSES);
  }
}
