package sudokututor.lessons.language;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import sudokututor.core.explain.Wording;

/** A language of the course. Its texts are in the resource folder named after its code. */
public enum Language {
  ENGLISH("en"),
  SPANISH("es");

  private final String code;

  @SuppressWarnings("ImmutableEnumChecker") // It only remembers the files that it has read.
  private final Wording wording = new Wording(this::templates);

  Language(String code) {
    this.code = code;
  }

  public String code() {
    return code;
  }

  /** The language of a code or locale name, such as {@code es} or {@code es_MX.UTF-8}. */
  public static Optional<Language> of(String name) {
    String code = name.split("[-_.@]", 2)[0];
    return Arrays.stream(values())
        .filter(language -> language.code.equalsIgnoreCase(code))
        .findFirst();
  }

  /** The path of one of this language's resources. */
  public String resource(String name) {
    return "/sudokututor/lessons/" + code + "/" + name;
  }

  /** Its sentences, loaded a file at a time as they are needed. */
  public Wording wording() {
    return wording;
  }

  /** The templates of one message file. The core carries the English of its own files. */
  public Map<String, String> templates(String file) {
    Map<String, String> own =
        Wording.readTemplates(Language.class, resource("messages/" + file + ".properties"));
    return own.isEmpty() && this == ENGLISH ? Wording.englishFile(file) : own;
  }
}
