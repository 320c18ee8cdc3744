package io.github.movewright.player;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Our front ends get nothing that a user's would not. */
class OneDoorTest {
  @Test
  void usesNothingInternalOfTheLibraries() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("io.github.movewright..internal..")
                .and(not(resideInAPackage("io.github.movewright.player.."))))
        .check(
            new ClassFileImporter()
                .importUrl(Player.class.getProtectionDomain().getCodeSource().getLocation()));
  }
}
