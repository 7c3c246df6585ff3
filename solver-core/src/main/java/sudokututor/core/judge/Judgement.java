package sudokututor.core.judge;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import sudokututor.core.assess.Assessment;
import sudokututor.core.deduce.Step;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Slide;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Conclusion;

/**
 * The judge's answer to a claim.
 *
 * @param remarks what is said on the position. The first is a headline that stands alone; for a
 *     wrong claim, it or the second gives the cause.
 * @param steps the justification of a claim that holds. It replays from the position. Besides the
 *     catalogue's techniques and {@code search}, a step may be a {@code cited-pattern} or a {@code
 *     contradiction}; both have a proof.
 * @param walkthrough the justification, or the contradiction that a false claim leads to, a slide
 *     at a time
 * @param established what has been accepted and may be applied to the position
 * @param broken the number of the first bad inference or link, from 1, not counting suppositions
 */
public record Judgement(
    Verdict verdict,
    List<Beat> remarks,
    List<Step> steps,
    List<Slide> walkthrough,
    List<Conclusion> established,
    OptionalInt broken) {

  Judgement(
      Verdict verdict,
      List<Beat> remarks,
      List<Step> steps,
      List<Slide> walkthrough,
      List<Conclusion> established) {
    this(verdict, remarks, steps, walkthrough, established, OptionalInt.empty());
  }

  public Judgement {
    remarks = List.copyOf(remarks);
    steps = List.copyOf(steps);
    walkthrough = List.copyOf(walkthrough);
    established = List.copyOf(established);
  }

  /** The answer to a text that could not be read as a claim. */
  public static Judgement unreadable(Message why) {
    return saying(Verdict.UNREADABLE, List.of(Beat.remark(why)));
  }

  static Judgement saying(Verdict verdict, List<Beat> remarks) {
    return new Judgement(verdict, remarks, List.of(), List.of(), List.of());
  }

  /** The same, with the place at which this reason breaks, if it has one. */
  Judgement breakingAs(Optional<Assessment> reason) {
    return reason.orElse(null) instanceof Assessment.Unsound unsound
        ? new Judgement(verdict, remarks, steps, walkthrough, established, unsound.broken())
        : this;
  }

  /** The remarks as one paragraph. */
  public String text(Wording words) {
    return remarks.stream().map(beat -> words.say(beat.message())).collect(Collectors.joining(" "));
  }
}
