package io.github.movewright;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.movewright.game.Game;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.movewright";
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(Game.class.getProtectionDomain().getCodeSource().getLocation());

  private static final Map<String, Integer> FLOORS =
      Map.ofEntries(
          Map.entry("game", 1),
          Map.entry("grid", 1),
          Map.entry("replay", 1),
          Map.entry("internal", 0),
          Map.entry("search", 2),
          Map.entry("match", 3),
          Map.entry("river", 3),
          Map.entry("path", 3),
          Map.entry("place", 3),
          Map.entry("logic", 3),
          Map.entry("design", 3),
          Map.entry("laws", 4));

  @Test
  void everyPackageHasItsFloor() {
    assertThat(CORE.stream().map(ArchitectureTest::partOf)).isSubsetOf(FLOORS.keySet());
  }

  @Test
  void importsPointDownOnly() {
    List<String> upward =
        CORE.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(ArchitectureTest::breaksTheFloors)
            .map(Dependency::getDescription)
            .toList();

    assertThat(upward).isEmpty();
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(CORE.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
        .filteredOn(name -> !name.equals("package-info"))
        .doesNotHaveDuplicates();
  }

  @Test
  void allChanceComesFromTheSeededGenerator() {
    noClasses()
        .that()
        .doNotHaveSimpleName("AtomicFile") // it only names a temporary file
        .should()
        .dependOnClassesThat()
        .areAssignableTo(java.util.random.RandomGenerator.class)
        .orShould()
        .callMethod(Math.class, "random")
        .because("saved games depend on Chance alone")
        .check(CORE);
  }

  private static boolean breaksTheFloors(Dependency dependency) {
    JavaClass target = dependency.getTargetClass().getBaseComponentType();
    if (!target.getPackageName().startsWith(ROOT + ".")) {
      return false;
    }
    String from = partOf(dependency.getOriginClass());
    return !from.equals(partOf(target)) && FLOORS.get(partOf(target)) >= FLOORS.get(from);
  }

  private static String partOf(JavaClass type) {
    return type.getPackageName().substring(ROOT.length() + 1).split("\\.")[0];
  }
}
