package sudokututor.core.technique.forcing;

import java.util.Optional;
import java.util.OptionalInt;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.grid.CellSet;
import sudokututor.core.technique.engine.link.Incidence;

/**
 * Pushes a net that has come to a halt on to a dead end, by trials: second suppositions that fail,
 * and so remove their candidates for as long as the first one stands.
 */
final class Trials {
  /** How a round of trials ends. */
  private enum Outcome {
    DEAD_END,
    PROGRESS,
    HALT
  }

  private static final int DECISIVE = 1000;

  private final Analysis position;
  private final Propagation net;
  private final Propagation.Scope everywhere;
  private int probes;
  private boolean filled;

  Trials(Analysis position) {
    this.position = position;
    net = Propagation.of(position);
    everywhere = new Propagation.Scope(true, position.geometry().cells());
  }

  /** How many suppositions have been followed so far. */
  int probes() {
    return probes;
  }

  /** How many moves a plain net makes from the candidate; none if it needs no trial to end. */
  OptionalInt reach(int candidate) {
    return Propagation.of(position).suppose(candidate, everywhere) || net.isFull()
        ? OptionalInt.empty()
        : OptionalInt.of(net.log().length());
  }

  /**
   * A net from the candidate whose trials start in these cells; if polished, each is kept short.
   */
  Optional<PropagationLog.Slice> refute(int candidate, CellSet cells, boolean polished) {
    filled = false;
    Outcome outcome = reach(candidate).isPresent() ? Outcome.PROGRESS : Outcome.HALT;
    while (outcome == Outcome.PROGRESS) {
      int[] open = net.candidatesIn(cells);
      outcome = bestTwoWayTrial(open, polished);
      if (outcome == Outcome.HALT) {
        outcome = everyOtherTrial(open, polished);
      }
    }
    return outcome == Outcome.DEAD_END ? Optional.of(net.log().slice(0)) : Optional.empty();
  }

  /** A trial that leaves a single moves the net on at once. Takes the best of those. */
  private Outcome bestTwoWayTrial(int[] open, boolean polished) {
    Propagation.Moment halt = net.now();
    int best = Incidence.NONE;
    int bestWorth = -1;
    for (int candidate : open) {
      if (!filled && net.isOneOfTwo(candidate)) {
        int worth = fails(candidate) ? worth(candidate, halt) : -1;
        net.returnTo(halt);
        if (worth > bestWorth) {
          best = candidate;
          bestWorth = worth;
        }
      }
    }
    return filled || best == Incidence.NONE ? Outcome.HALT : discard(best, halt, polished);
  }

  /** What a trial that has just failed brings, for its length. */
  private int worth(int candidate, Propagation.Moment halt) {
    int size = net.log().sliceSize(halt.moves());
    net.returnTo(halt);
    boolean ends = net.deny(candidate, everywhere);
    int moves = net.log().length() - halt.moves();
    return ends ? DECISIVE * DECISIVE - size - moves : DECISIVE * moves / (size + 4);
  }

  private Outcome everyOtherTrial(int[] open, boolean polished) {
    Outcome outcome = Outcome.HALT;
    Propagation.Moment halt = net.now();
    for (int candidate : open) {
      if (filled || !net.isLive(candidate) || net.isOneOfTwo(candidate)) {
        continue;
      }
      boolean fails = fails(candidate);
      net.returnTo(halt);
      if (fails) {
        outcome = discard(candidate, halt, polished);
        if (outcome == Outcome.DEAD_END) {
          break;
        }
        halt = net.now();
      }
    }
    return outcome;
  }

  private boolean fails(int candidate) {
    probes++;
    boolean fails = net.suppose(candidate, everywhere);
    // Once a trial has filled the board, no later one can bring the first supposition down.
    filled |= !fails && net.isFull();
    return fails;
  }

  private Outcome discard(int candidate, Propagation.Moment halt, boolean polished) {
    PropagationLog.Slice trial = trial(candidate, halt, everywhere.cells()).orElseThrow();
    if (polished) {
      trial =
          RankedConclusions.tighten(
              trial, PropagationLog.Slice::cells, cells -> trial(candidate, halt, cells));
    }
    return net.discard(candidate, trial, everywhere) ? Outcome.DEAD_END : Outcome.PROGRESS;
  }

  private Optional<PropagationLog.Slice> trial(
      int candidate, Propagation.Moment halt, CellSet cells) {
    Optional<PropagationLog.Slice> trial =
        cells.contains(Incidence.cell(candidate))
                && net.suppose(candidate, new Propagation.Scope(true, cells))
            ? Optional.of(net.log().slice(halt.moves()))
            : Optional.empty();
    net.returnTo(halt);
    return trial;
  }
}
