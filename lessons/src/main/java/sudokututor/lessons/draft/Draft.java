package sudokututor.lessons.draft;

import java.util.List;
import java.util.Optional;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Message;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Tone;

/** An argument under way. It changes nothing on the real board until it is handed in as a claim. */
public sealed interface Draft permits ChainDraft, WhatIf {
  /** The draft after a command, which is the same one if the step was refused, and what is said. */
  record Reply(Draft next, List<Beat> said, Tone tone) {
    static Reply of(Draft next, Tone tone, Beat... said) {
      return new Reply(next, List.of(said), tone);
    }
  }

  /** The reply, or none if the command is not a step of this kind of argument. */
  Optional<Reply> take(Command command);

  /** The scene with the argument so far drawn on it. */
  Scene on(Scene scene);

  /** What the learner can do next. */
  Message prompt();

  boolean isEmpty();

  /** The argument as a claim, once it shows something. */
  Optional<Claim> claim();
}
