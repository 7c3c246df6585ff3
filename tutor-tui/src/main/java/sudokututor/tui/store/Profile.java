package sudokututor.tui.store;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.core.format.Printable;

/**
 * One of the learners who share a data folder. Any text can be a name, and capitals make no
 * difference. The name itself never becomes part of a path.
 */
public record Profile(String name) {
  /** The learner who has not chosen a profile. */
  public static final Profile MAIN = new Profile("");

  public static final int LONGEST_NAME = 80;

  /** The profile of a name that someone typed, unless it is blank, too long or not printable. */
  public static Optional<Profile> named(String typed) {
    String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    return name.isEmpty()
            || name.codePointCount(0, name.length()) > LONGEST_NAME
            || !Printable.of(name).equals(name)
        ? Optional.empty()
        : Optional.of(new Profile(name));
  }

  public static Message whyNotAName() {
    return Message.of("profile.bad-name").count("most", LONGEST_NAME);
  }

  public boolean isMain() {
    return name.isEmpty();
  }

  public boolean isSameAs(Profile other) {
    return folded().equals(other.folded());
  }

  public Message label() {
    return Message.of(isMain() ? "profile.main" : "profile.name").text("name", name);
  }

  /** The name's plain letters, for whoever looks for the folder, and a checksum of all of it. */
  String folderName() {
    String letters =
        Normalizer.normalize(folded(), Normalizer.Form.NFD).replaceAll("[^a-z0-9]", "");
    return (letters.isEmpty() ? "profile" : letters) + "-" + Checksum.of(folded());
  }

  private String folded() {
    return name.toLowerCase(Locale.ROOT);
  }
}
