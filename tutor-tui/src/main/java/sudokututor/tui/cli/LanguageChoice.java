package sudokututor.tui.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.invocation.Environment;
import sudokututor.tui.store.FileStore;

/** Chooses the language before the arguments are parsed, so that usage errors are in it too. */
final class LanguageChoice {
  private static final String OPTION = "--lang";

  private LanguageChoice() {}

  static Language of(Environment environment, List<String> arguments) {
    return fromOption(arguments)
        .or(() -> saved(environment))
        .or(() -> fromLocale(environment))
        .orElse(Language.ENGLISH);
  }

  private static Optional<Language> fromOption(List<String> arguments) {
    for (int at = arguments.size() - 1; at >= 0; at--) {
      String argument = arguments.get(at);
      if (argument.startsWith(OPTION + "=")) {
        return Language.of(argument.substring(OPTION.length() + 1));
      }
      if (argument.equals(OPTION) && at + 1 < arguments.size()) {
        return Language.of(arguments.get(at + 1));
      }
    }
    return Optional.empty();
  }

  private static Optional<Language> saved(Environment environment) {
    return FileStore.open(environment.variables()).settings().language();
  }

  /** As in POSIX, the first variable that is set decides, even if it names another language. */
  private static Optional<Language> fromLocale(Environment environment) {
    // The launcher moves the user's locale to the first of these when it has to replace it.
    return Stream.of("SUDOKU_TUTOR_LOCALE", "LC_ALL", "LC_MESSAGES", "LANG")
        .flatMap(name -> environment.variable(name).stream())
        .findFirst()
        .flatMap(Language::of);
  }
}
