package sudokututor.lessons.session;

import java.util.Locale;

/** Something that the coach's last words have made possible. */
public enum Offer {
  APPLY,
  GO_BACK,
  WALK,
  LESSON,
  RESTART,
  REVIEW;

  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
