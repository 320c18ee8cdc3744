package io.github.movewright.control;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import io.github.movewright.game.Game;
import java.net.URL;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.movewright";
  private static final String MACHINERY = ROOT + ".control.internal";
  private static final DescribedPredicate<JavaClass> SCREENS =
      resideInAnyPackage(ROOT + ".view..", ROOT + ".control..", ROOT + ".pencil..");
  private static final JavaClasses UI = libraryOf(Controller.class);
  private static final JavaClasses ENGINE = libraryOf(Game.class);

  @Test
  void everyClassIsOnOneOfTheThreeFloors() {
    assertThat(UI).isNotEmpty().allMatch(SCREENS);
  }

  @Test
  void importsPointDownOnly() {
    noClasses()
        .that(resideInAPackage(ROOT + ".view.."))
        .should()
        .dependOnClassesThat(resideInAPackage(ROOT + ".control.."))
        .check(UI);
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".pencil..")
        .should()
        .dependOnClassesThat(resideInAPackage(ROOT + ".pencil.."))
        .check(UI);
  }

  @Test
  void noPartOfTheControllerReachesBackIntoWhatUsesIt() {
    slices().matching(ROOT + ".control.(**)").should().beFreeOfCycles().check(UI);
    noClasses()
        .that(resideInAPackage(MACHINERY + ".."))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Controller.class)
        .check(UI);
  }

  @Test
  void eachPartOfTheControllerUsesOnlyThoseBeforeIt() {
    List<String> parts =
        Stream.of("offer", "saved", "keep", "think", "play", "desk", "menu")
            .map(part -> MACHINERY + "." + part)
            .toList();
    assertThat(UI.that(resideInAPackage(MACHINERY + "..")))
        .filteredOn(type -> !parts.contains(type.getPackageName()))
        .extracting(JavaClass::getSimpleName)
        .isSubsetOf("Platform", "package-info");
    for (int index = 1; index < parts.size(); index++) {
      noClasses()
          .that(resideInAnyPackage(parts.subList(0, index).toArray(new String[0])))
          .should()
          .dependOnClassesThat(resideInAPackage(parts.get(index)))
          .check(UI);
    }
  }

  @Test
  void noClassOfTheControllerKnowsItsOwner() {
    SliceAssignment files =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getName().startsWith(MACHINERY)
                ? SliceIdentifier.of(type.getName().replaceFirst("[$].*", ""))
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "the controller's files";
          }
        };
    slices().assignedFrom(files).should().beFreeOfCycles().check(UI);
    // An interface of the helper's own would only hide that it is handed its owner.
    noClasses()
        .that(resideInAnyPackage(ROOT + ".control", MACHINERY + ".desk", MACHINERY + ".menu"))
        .and()
        .areTopLevelClasses()
        .should()
        .implement(resideInAPackage(MACHINERY + ".."))
        .check(UI);
  }

  @Test
  void theScreensUseOnlyWhatTheEngineExports() {
    noClasses()
        .should()
        .dependOnClassesThat(resideInAPackage(ROOT + "..internal..").and(not(SCREENS)))
        .check(UI);
  }

  @Test
  void theScreensKnowNoParticularGame() {
    noClasses().should().dependOnClassesThat(resideInAPackage(ROOT + ".river..")).check(UI);
  }

  @Test
  void noTwoClassesOfTheTwoLibrariesShareAName() {
    assertThat(
            Stream.concat(ENGINE.stream(), UI.stream())
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName))
        .filteredOn(name -> !name.endsWith("-info"))
        .contains("Game", "Controller")
        .doesNotHaveDuplicates();
  }

  @Test
  void allChanceComesFromTheSeededGenerator() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .areAssignableTo(RandomGenerator.class)
        .orShould()
        .callMethod(Math.class, "random")
        .because("saved games depend on Chance alone")
        .check(UI);
  }

  private static JavaClasses libraryOf(Class<?> member) {
    URL place = member.getProtectionDomain().getCodeSource().getLocation();
    return new ClassFileImporter().importUrl(place);
  }
}
