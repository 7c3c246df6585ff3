package sudokututor.tui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.tui.testing.Finished;

/** The real launcher script, in a small checkout whose Maven is a script that supplies a jar. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  private static final String LAUNCH = "'my checkout/sudoku-tutor'";

  private static final String PARTS = "tutor-tui/src/launcher/";
  private static final String CACHE = "'my checkout'/tutor-tui/target/class-data";

  /** Like Maven, it reads standard input and prints colour codes. */
  private static final String MAVEN =
      """
      [ "$2" != --version ] || exec echo 'Apache Maven 3.9.9'
      cat >/dev/null; printf '\\033[0m'; echo "$*" >>../builds
      mkdir -p tutor-tui/target; cp ../echo.jar tutor-tui/target/sudoku-tutor.jar
      """;

  @TempDir Path folder;

  /** The program in the jar: prints its locale, its arguments, the files they name, its input. */
  static final class Echo {
    public static void main(String[] arguments) throws IOException {
      PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
      out.print(System.getenv().getOrDefault("SUDOKU_TUTOR_LOCALE", ""));
      for (String argument : arguments) {
        Path file = Path.of(argument);
        out.printf("<%s>", Files.isRegularFile(file) ? Files.readString(file) : argument);
      }
      System.in.transferTo(out);
    }
  }

  @BeforeEach
  void makeCheckout() throws IOException {
    Path checkout = folder.resolve("my checkout");
    Files.createDirectories(checkout.resolve("tutor-tui/src/main"));
    Files.createFile(checkout.resolve("pom.xml"));
    Files.createFile(checkout.resolve("tutor-tui/pom.xml"));
    Files.createDirectories(checkout.resolve(PARTS));
    for (String file :
        List.of("sudoku-tutor", PARTS + "build.sh", PARTS + "class-data.sh", PARTS + "jvm.conf")) {
      Files.copy(
          Path.of(System.getProperty("project.root"), file),
          checkout.resolve(file),
          StandardCopyOption.COPY_ATTRIBUTES);
    }
    install("mvn", MAVEN);

    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Echo.class.getName());
    String entry = Echo.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar =
            new JarOutputStream(Files.newOutputStream(folder.resolve("echo.jar")), manifest);
        InputStream code = Echo.class.getResourceAsStream("/" + entry)) {
      jar.putNextEntry(new JarEntry(entry));
      code.transferTo(jar);
    }
  }

  @Test
  void aBuildLeavesInputAndOutputAlone() {
    Finished run = shell("echo piped | " + LAUNCH + " 'two words' '*'");

    assertThat(run.output()).endsWith("<two words><*>piped\n");
    assertThat(run.errors()).contains("Building").hasLineCount(1).doesNotContain("\033");
  }

  @ParameterizedTest
  @CsvSource({"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void aCollectorChosenInTheEnvironmentIsUsed(String variable) {
    assertThat(shell(variable + "='-Dx=y -XX:+UseG1GC' " + LAUNCH + " hello").output())
        .endsWith("<hello>");
  }

  @Test
  void optionsThatPreventAnArchiveDoNotPreventItForGood() {
    Finished run =
        shell("JAVA_TOOL_OPTIONS=-Xshare:off " + LAUNCH + ";" + LAUNCH + "; echo; ls " + CACHE);

    assertThat(run.output().lines().filter(name -> name.endsWith(".jsa")))
        .as("one try for each environment")
        .hasSize(2);
  }

  @Test
  void itRunsThroughLinksFromAnotherFolder() {
    Finished run =
        shell(
            "mkdir -p a/b; ln -s '../my checkout/sudoku-tutor' a/first; ln -s ../first a/b/second;"
                + " ln -s a/b linked; cd a; ../linked/second hello");
    assertThat(run.output()).endsWith("<hello>");
  }

  @Test
  void itBuildsAgainOnlyAfterAChange() throws IOException {
    shell(LAUNCH + ";" + LAUNCH);
    assertThat(folder.resolve("builds")).content().hasLineCount(1).contains("-Darchive.skip");

    Files.setLastModifiedTime(
        folder.resolve("my checkout/tutor-tui/target/sudoku-tutor.jar"), FileTime.fromMillis(0));
    shell(LAUNCH);
    assertThat(folder.resolve("builds")).content().hasLineCount(2);
  }

  @Test
  void twoStartedAtOnceShareOneBuild() throws IOException {
    install("mvn", MAVEN + "until [ $(wc -l <../errors) -ge 2 ]; do sleep 0.1; done\n");
    Finished run = shell(LAUNCH + " a 2>>errors & " + LAUNCH + " b 2>>errors; wait");

    assertThat(run.output()).contains("<a>", "<b>");
    assertThat(folder.resolve("builds")).content().hasLineCount(1);
  }

  @Test
  void theLockOfAKilledBuildIsIgnored() {
    Finished run =
        shell(
            "mkdir 'my checkout/target'; sh -c 'ln -s $$ \"my checkout/target/build.lock\"';"
                + LAUNCH
                + " a");
    assertThat(run.output()).endsWith("<a>");
  }

  @ParameterizedTest
  @CsvSource({"LANG=C, C", "LC_ALL=C LANG=es_ES, C", "LANG=es_ZZ.UTF-8, es_ZZ.UTF-8"})
  void accentsSurviveALocaleWithoutThem(String locale, String passedOn) {
    Finished run =
        shell("printf inside >año; " + locale + " " + LAUNCH + " 'trío desnudo' ≠ año; rm año");
    assertThat(run.output()).isEqualTo(passedOn + "<trío desnudo><≠><inside>");
  }

  @Test
  void aFailedBuildShowsMavensMessagesWithoutColourCodes() throws IOException {
    install("mvn", "printf '\\033[0mno such symbol\\n\\033[0m'; exit 1");
    Finished run = shell(LAUNCH);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.errors()).contains("no such symbol", "build failed").doesNotContain("\033");
    assertThat(folder.resolve("my checkout/target")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "java | : | JAVA_HOME=nowhere | Java was not found in nowhere",
        "java | : | JAVA_HOME=nowhere LANG=es_ES.UTF-8 | No se encuentra Java en nowhere",
        "java | exit 1 | JAVA_HOME=. | java does not start",
        "java | echo 'openjdk version \"1.8.0_402\"' | JAVA_HOME=. | Java 8 is too old",
        "java | echo 'openjdk version \"11.0.2\" 2019' | JAVA_HOME=. | Java 11 is too old",
        "java | echo '    java.home = /small' | JAVA_HOME=. | The Java in /small has no compiler",
        "mvn | echo 'Apache Maven 3.6.0 (abc)' | env | Maven 3.6.0 is too old"
      })
  void aMissingOrOldToolGetsOneSentence(String tool, String script, String prefix, String sentence)
      throws IOException {
    install(tool, script);
    Finished run = shell(prefix + " " + LAUNCH);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.errors()).contains(sentence).hasLineCount(1);
  }

  @Test
  void toolsThatAreNotOnThePathAreNamed() {
    shell(
        "mkdir few; for t in dirname locale sed mkdir ln rm; do ln -s $(command -v $t) few; done");

    assertThat(shell("PATH=$PWD/few " + LAUNCH).errors()).contains("Maven was not found");
    assertThat(shell("PATH=$PWD/few JAVA_HOME= " + LAUNCH + " --lang=es; rm -r few").errors())
        .contains("No se encuentra Java: instala un JDK")
        .hasLineCount(1);
  }

  @Test
  void aLaterLaunchStartsOneJvmWithTheClassData() throws IOException {
    launchWithAJavaThatKeepsALog();

    assertThat(shell("JAVA_HOME=. " + LAUNCH + " solve; cat log").output())
        .contains("-XX:SharedArchiveFile=")
        .hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "learn, true",
    "solve big, true",
    "rate small, true",
    "rate big, false",
    "generate, false"
  })
  void onlyLongWorkGetsTheOptimisingCompiler(String arguments, boolean quickOnly)
      throws IOException {
    launchWithAJavaThatKeepsALog();
    shell("echo >small; dd if=/dev/zero of=big bs=1000 count=2100");

    String started = shell("JAVA_HOME=. " + LAUNCH + " " + arguments + "; cat log").output();

    assertThat(started).contains("-jar");
    assertThat(started.contains("TieredStopAtLevel")).isEqualTo(quickOnly);
  }

  @Test
  void classDataThatWasCutShortIsMadeAgain() throws IOException {
    launchWithAJavaThatKeepsALog();
    shell("for file in " + CACHE + "/*.jsa; do printf cl >\"$file\"; done; JAVA_HOME=. " + LAUNCH);

    assertThat(shell("cat " + CACHE + "/*").output()).isEqualTo("classes");
  }

  @Test
  void itRunsWhereClassDataCannotBeKept() {
    Finished run =
        shell(LAUNCH + " 2>errors; rm -r " + CACHE + "; :>" + CACHE + ";" + LAUNCH + " a");

    assertThat(run.output()).endsWith("<a>");
    assertThat(run.errors()).isEmpty();
  }

  private void launchWithAJavaThatKeepsALog() throws IOException {
    shell(LAUNCH + "; rm -r " + CACHE);
    install(
        "java",
        """
        echo "$*" >>log
        for flag; do
          case $flag in -XX:ArchiveClassesAtExit=*) printf classes >"${flag#*=}" ;; esac
        done
        """);
    shell("JAVA_HOME=. " + LAUNCH + "; rm log");
  }

  private void install(String name, String script) throws IOException {
    Path file = Files.createDirectories(folder.resolve("bin")).resolve(name);
    Files.writeString(file, "#!/bin/sh\n" + script);
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  /** The commands go through a file, so that the tests' own locale cannot spoil them. */
  private Finished shell(String commands) {
    try {
      Files.writeString(folder.resolve("commands"), commands);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ProcessBuilder shell = new ProcessBuilder("sh", "commands").directory(folder.toFile());
    Map<String, String> variables = shell.environment();
    variables.keySet().removeIf(name -> name.startsWith("LC_"));
    variables.put("LANG", "C.UTF-8");
    variables.put("JAVA_HOME", System.getProperty("java.home"));
    variables.put("PATH", folder.resolve("bin") + File.pathSeparator + variables.get("PATH"));
    return Finished.run(shell, "");
  }
}
