package sudokututor.core.technique.facts;

import sudokututor.core.grid.DigitSet;

/** The sentences of the Sue de Coq. */
final class SueDeCoqClaims extends Claims {
  SueDeCoqClaims() {
    sueDeCoq();
    wrongSueDeCoq();
  }

  private void sueDeCoq() {
    claim("sue-de-coq.where", SueDeCoqClaims::isLaidOut);
    claim("sue-de-coq.digits", SueDeCoqClaims::isLaidOut);
    claim("sue-de-coq.pattern", SueDeCoqClaims::isLaidOut);
    claim(
        "sue-de-coq.once",
        it ->
            !it.digits("digits").isEmpty()
                && it.cells("house").containsAll(it.places(it.digits("digits"), it.picked())));
    claim(
        "sue-de-coq.count",
        it -> addsUp(it) && it.counts("count", "digits") && twice(it).isEmpty());
    claim("sue-de-coq.count.twice", it -> addsUp(it) && twice(it).equals(it.digits("twice")));
    claim(
        "sue-de-coq.used",
        it -> addsUp(it) && supplies(it, "line", "lineLocked") && supplies(it, "box", "boxLocked"));
  }

  private void wrongSueDeCoq() {
    assertNothing("sue-de-coq.shape");
    claim(
        "sue-de-coq.both-sides",
        it ->
            isLaidOut(it)
                && it.candidates("inLine")
                    .and(it.candidates("inBox"))
                    .and(it.candidates("core"))
                    .equals(it.digits("clash")));
    claim(
        "sue-de-coq.miscount",
        it -> listsDigits(it) && it.counts("count", "digits") && !addsUp(it));
    claim(
        "sue-de-coq.miscount.twice",
        it -> listsDigits(it) && twice(it).equals(it.digits("twice")) && !addsUp(it));
    claim("sue-de-coq.spent", it -> addsUp(it) && it.pickedIsNoInstance());
  }

  private static boolean isLaidOut(SentenceOnBoard said) {
    return said.isPicked("core", "inLine", "inBox")
        && said.within("core", "line")
        && said.within("core", "box")
        && said.within("inLine", "line")
        && said.within("inBox", "box")
        && said.haveJust("core", "coreDigits")
        && said.haveJust("inLine", "lineDigits")
        && said.haveJust("inBox", "boxDigits");
  }

  private static DigitSet twice(SentenceOnBoard said) {
    return WingShapes.free(said.board(), said.picked());
  }

  private static boolean listsDigits(SentenceOnBoard said) {
    return said.picked().size() == said.count("size")
        && said.board().candidates(said.picked()).equals(said.digits("digits"));
  }

  private static boolean addsUp(SentenceOnBoard said) {
    return listsDigits(said)
        && said.digits("digits").size() + twice(said).size() == said.count("size");
  }

  /**
   * Every digit is used, so one that has no place outside the house, or is used twice, is in it.
   */
  private static boolean supplies(SentenceOnBoard said, String house, String digits) {
    return said.digits("digits").containsAll(said.digits(digits))
        && said.cells(house)
            .containsAll(said.places(said.digits(digits).minus(twice(said)), said.picked()));
  }
}
