package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.format.PositionLine;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.language.Language;
import sudokututor.tui.Main;
import sudokututor.tui.drawing.Scheme;
import sudokututor.tui.testing.Finished;

class DrawCommandTest {
  private static final String SMALL = "1.....2..3.....4";

  @TempDir Path folder;

  private Run.Result draw(String file, String... arguments) {
    return Run.piped()
        .command(
            Stream.concat(
                    Stream.of("draw", "--output", folder.resolve(file).toString()),
                    Stream.of(arguments))
                .toArray(String[]::new));
  }

  /** The words of the saved picture, as one line. */
  private String words() throws IOException {
    return Files.readString(folder.resolve("a.svg"))
        .replaceAll("<[^>]*>", "")
        .replaceAll("\\s+", " ");
  }

  private static String position(String technique) {
    return PositionLine.write(
        DrillBank.shipped().positions(new TechniqueId(technique)).get(0).board());
  }

  @Test
  void theNextStepIsDrawnWithItsArrowsItsWordsAndALegend() throws IOException {
    assertThat(draw("a.svg", position("xy-chain")).exit()).isZero();

    assertThat(words()).contains(" a b c ", "strong link: if not this", "weak link: if this");
    assertThat(folder.resolve("a.svg")).content().contains("stroke-dasharray");
  }

  @Test
  void aClaimIsDrawnInsteadAndInTheChosenLanguage() throws IOException {
    assertThat(draw("a.svg", SMALL, "naked single r2c2 => r2c2=4", "--lang=es").exit()).isZero();

    assertThat(words()).contains("r2c2=4", Language.SPANISH.wording().say("legend.place"));
  }

  @Test
  void aFalseClaimIsDrawnWithWhatIsWrong() throws IOException {
    Run.Result run = draw("a.svg", SMALL, "r1c2=1");

    assertThat(run.exit()).isOne();
    assertThat(run.err()).contains("does not hold");
    assertThat(words()).contains("r1c1");
  }

  @Test
  void aPositionAloneGivesNothingAway() throws IOException {
    assertThat(draw("a.svg", position("x-wing"), "--no-step").exit()).isZero();

    assertThat(folder.resolve("a.svg")).content().doesNotContain("<path");
    assertThat(words()).doesNotContainPattern("[a-z]{2}");
  }

  @Test
  void aPngTakesTheThemeAndReplacesAnEarlierOne() throws IOException {
    draw("a.PNG", SMALL);
    assertThat(draw("a.PNG", SMALL, "--theme", "dark").exit()).isZero();

    assertThat(ImageIO.read(folder.resolve("a.PNG").toFile()).getRGB(0, 0) & 0xffffff)
        .isEqualTo(Scheme.DARK.background());
  }

  @ParameterizedTest
  @CsvSource({"1100000000000000", "1000000000000000"})
  void anImproperPuzzleIsDrawnAndSaidToBeSo(String puzzle) {
    Run.Result run = draw("a.svg", puzzle);

    assertThat(run.exit()).isOne();
    assertThat(run.err().lines()).hasSize(2);
    assertThat(folder.resolve("a.svg")).exists();
  }

  @ParameterizedTest
  @CsvSource({
    "a.jpg, " + SMALL + ", must end in .svg or .png",
    "no/a.svg, " + SMALL + ", folder does not exist",
    "a.svg, " + SMALL + " --theme=pink, --theme",
    "a.svg, " + SMALL + " r2c2=4 --no-step, not both",
    "a.svg, " + SMALL + " --json, Leave out --json",
    "a.svg, " + SMALL + " r9c9=4, r9c9",
    "a.svg, " + SMALL + "/" + SMALL + ", goes on at line 2",
    "a.svg, missing.txt, missing.txt"
  })
  void whatCannotBeDrawnIsRefusedAndSavesNothing(String file, String arguments, String why) {
    Run.Result run = draw(file, arguments.replace('/', '\n').split(" ", -1));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(why);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"a.svg, 0, Saved", "a.png, 2, Save the picture as .svg"})
  void withoutJavaDesktopThereIsStillSvg(String file, int exit, String said) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder program =
        new ProcessBuilder(
            java,
            "--limit-modules=java.base",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "draw",
            SMALL,
            "--lang=en",
            "--output",
            folder.resolve(file).toString());
    program.environment().put("SUDOKU_TUTOR_HOME", folder.toString());
    Finished finished = Finished.run(program, "");

    assertThat(finished.errors()).contains(said).doesNotContain("\tat ");
    assertThat(finished.exitCode()).isEqualTo(exit);
  }
}
