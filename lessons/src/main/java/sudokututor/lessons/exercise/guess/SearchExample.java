package sudokututor.lessons.exercise.guess;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Placement;
import sudokututor.core.search.DepthFirstSearch;
import sudokututor.core.search.SearchEvent;
import sudokututor.core.search.Strategy;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.dialogue.Figure;
import sudokututor.lessons.dialogue.Scene;

/** The tutor's own depth-first search, told scene by scene while its tree grows. */
public final class SearchExample {
  private SearchExample() {}

  public static List<Scene> scenes(Board start) {
    List<Scene> scenes = new ArrayList<>();
    SearchState state = SearchState.from(start);
    SearchEvent previous = new SearchEvent.Start();
    for (DepthFirstSearch moment :
        DepthFirstSearch.start(start, Strategy.careful(Catalogue.basic())).trace().toList()) {
      SearchEvent event = moment.event();
      if (event instanceof SearchEvent.Guess guess) {
        Placement tried = guess.guess();
        DigitSet choices = state.board().candidates(tried.cell());
        state = state.guessing(tried, choices);
        Message said =
            Message.of(
                tried.digit() == choices.first() ? "guess.example.first" : "guess.example.next");
        scenes.add(
            state
                .scene()
                .saying(
                    said.with("cell", tried.cell())
                        .digit("digit", tried.digit())
                        .with("digits", choices)));
      } else if (event instanceof SearchEvent.Consequences consequences) {
        state = state.reaching(moment.board());
        scenes.add(state.scene().saying(SearchState.summary(consequences.walk())));
      } else if (event instanceof SearchEvent.DeadEnd deadEnd) {
        state = state.closing(Figure.Tree.Fate.FAILED);
        scenes.add(
            state
                .scene()
                .saying(Statements.of(deadEnd.contradiction()))
                .saying(Message.of("guess.dead-end")));
      } else if (event instanceof SearchEvent.Backtrack backtrack) {
        if (previous instanceof SearchEvent.Backtrack inner) {
          scenes.add(
              state
                  .scene()
                  .saying(Message.of("guess.all-failed").with("cell", inner.failed().cell())));
        }
        state = state.closing(Figure.Tree.Fate.FAILED).backingUp();
        Conclusion learnt = backtrack.failed().opposite();
        scenes.add(
            state
                .scene()
                .saying(
                    Message.of("guess.example.back")
                        .with("clause", Statements.clause(List.of(learnt))))
                .marking(Mark.of(learnt)));
      } else if (event instanceof SearchEvent.Solved) {
        state = state.closing(Figure.Tree.Fate.SOLVED);
        scenes.add(
            Scene.of(moment.board())
                .beside(state.tree())
                .saying(Message.of("guess.solved").count("count", moment.nodes())));
      }
      previous = event;
    }
    return List.copyOf(scenes);
  }
}
