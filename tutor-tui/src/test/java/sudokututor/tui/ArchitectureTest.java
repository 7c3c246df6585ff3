package sudokututor.tui;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String TESTS =
      ArchitectureTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains(TESTS))
          .importPackages("sudokututor");

  @Test
  void aTechniqueCannotPeekAtTheSolution() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..core.technique..", "..core.deduce..", "..core.grid..", "..core.explain..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..core.search..",
            "..core.generate..",
            "..core.judge..",
            "..core.justify..",
            "..core.assess..",
            "..core.claim..",
            "..core.rate..")
        .check(CODE);
  }

  @Test
  void theProofCheckerKnowsOnlyTheGrid() {
    noClasses()
        .that()
        .resideInAPackage("..core.proof..")
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("java..", "org.jspecify..", "..core.proof..", "..core.grid..")
        .check(CODE);
  }

  @Test
  void familiesOfTechniquesShareOnlyEngines() {
    slices()
        .matching("..core.technique.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(
            DescribedPredicate.alwaysTrue(),
            JavaClass.Predicates.resideInAPackage("..technique.engine.."))
        .check(CODE);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("sudokututor.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theCoreNeedsNoLibraryAndNoFile() {
    noClasses()
        .that()
        .resideInAPackage("sudokututor.core..")
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideOutsideOfPackages(
                    "java..", "javax.xml..", "org.jspecify..", "sudokututor.core..")
                .or(JavaClass.Predicates.resideInAPackage("java.nio.file..")))
        .check(CODE);
  }

  @Test
  void onlyTheTerminalPackageKnowsLanterna() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..tui.terminal..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.googlecode.lanterna..")
        .check(CODE);
  }

  @Test
  void noStaticFieldCanBeReassigned() {
    fields().that().areStatic().should().beFinal().check(CODE);
  }
}
