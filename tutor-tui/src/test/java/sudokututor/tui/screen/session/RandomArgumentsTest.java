package sudokututor.tui.screen.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sudokututor.core.claim.Claim;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Contradiction;
import sudokututor.core.reasoning.Node;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.BankedPosition;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Links;
import sudokututor.lessons.draft.ChainDraft;
import sudokututor.lessons.draft.Draft;
import sudokututor.lessons.draft.WhatIf;
import sudokututor.lessons.exercise.guess.DeadEndTask;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.session.Learner;
import sudokututor.lessons.session.Offer;
import sudokututor.lessons.session.Session;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;

/** Random steps of chains and what-ifs, mostly sensible ones, with the tools and undo mixed in. */
class RandomArgumentsTest {
  private static final int GAMES = Integer.getInteger("games", 6);
  private static final List<Command> VERBS =
      List.of(
          Command.Verb.SUBMIT,
          Command.Verb.SUBMIT,
          Command.Verb.UNDO,
          Command.Verb.WHAT_IF,
          Command.Verb.APPLY,
          Command.Verb.BIVALUE);

  @Test
  void whateverIsHandedInIsAcceptedAndTrue() {
    Learner learner = Window.small(new MemoryStore()).app().context(Window.SMALL).learner();
    List<BankedPosition> positions = DrillBank.shipped().positions(new TechniqueId("xy-chain"));
    int handedIn = 0;
    for (int game = 0; game < GAMES; game++) {
      Random random = new Random(game);
      Board start = positions.get(game % positions.size()).board();
      Board solution = Solutions.of(start).unique().orElseThrow();
      Session session = Session.of(Game.of(start), learner);
      for (int step = 0; step < 150 && !session.markup().sheet().board().isFull(); step++) {
        Command command = next(session, game % 2 == 0, random);
        Optional<Claim> claim =
            session.draft().flatMap(Draft::claim).filter(ready -> command == Command.Verb.SUBMIT);
        session = session.act(command, learner).next().orElseThrow();
        if (claim.isPresent()) {
          handedIn++;
          assertThat(session.scene().paragraph(Language.ENGLISH.wording()))
              .as("game %d: %s", game, claim)
              .contains("Right");
          assertThat(session.offers()).contains(Offer.APPLY);
        }
        assertThat(session.markup().sheet().facts()).allMatch(solution::shows);
      }
    }
    assertThat(handedIn).isGreaterThanOrEqualTo(GAMES / 2);
  }

  private static Command next(Session session, boolean chains, Random random) {
    Board board = session.scene().board();
    List<Conclusion> open = board.eliminations(board.emptyCells(), board.geometry().digits());
    if (session.draft().flatMap(Draft::claim).isPresent() && random.nextBoolean()) {
      return Command.Verb.SUBMIT;
    }
    if (random.nextInt(8) == 0) {
      return any(VERBS, random);
    }
    Optional<Contradiction> broken = Contradiction.firstIn(board);
    if (broken.isPresent() || open.isEmpty()) {
      return broken
          .<Command>map(place -> new Command.PointAt(DeadEndTask.cellsOf(place)))
          .orElse(Command.Verb.BACK_OUT);
    }
    if (chains) {
      List<Node> nodes = open.stream().map(one -> Node.of(one.digit(), one.cell())).toList();
      List<Node> chain =
          session.draft().orElse(null) instanceof ChainDraft draft ? draft.nodes() : List.of();
      List<Node> linked =
          nodes.stream()
              .filter(
                  node ->
                      chain.isEmpty()
                          || (chain.size() % 2 == 1
                              ? Links.isStrong(board, chain.get(chain.size() - 1), node)
                              : Links.isWeak(board, chain.get(chain.size() - 1), node)))
              .toList();
      return linked.isEmpty() || chain.size() > 12
          ? Command.Verb.BACK_OUT
          : new Command.AddNode(any(linked, random));
    }
    Conclusion fact = any(open, random);
    List<Deduction> singles = Catalogue.singles().all(board);
    return session.draft().orElse(null) instanceof WhatIf whatIf
            && whatIf.isFollowing()
            && !singles.isEmpty()
        ? new Command.Follow(
            random.nextInt(8) == 0 ? fact : any(singles, random).conclusions().get(0))
        : new Command.Suppose(random.nextInt(4) == 0 ? fact : fact.opposite());
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
