package sudokututor.tui.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.help.CommandHelp;
import sudokututor.tui.cli.help.ManPage;
import sudokututor.tui.cli.help.Shell;
import sudokututor.tui.cli.invocation.Invocation;

/** Writes the man pages and completion scripts of the release archive. The build runs it. */
public final class HelpFiles {
  private HelpFiles() {}

  /** The arguments are the folder to write in and the program's version. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    for (Language language : Language.values()) {
      Path man = folder.resolve("man").resolve(language == Language.ENGLISH ? "" : language.code());
      String page = ManPage.of(ArgumentParser.help(language.wording()), arguments[1]);
      write(man.resolve("man1"), Invocation.PROGRAM + ".1", page);
    }
    CommandHelp program = ArgumentParser.help(Language.ENGLISH.wording());
    for (Shell shell : Shell.values()) {
      write(folder.resolve("completion"), shell.fileName(), shell.script(program));
    }
  }

  private static void write(Path folder, String name, String text) throws IOException {
    Files.writeString(Files.createDirectories(folder).resolve(name), text);
  }
}
