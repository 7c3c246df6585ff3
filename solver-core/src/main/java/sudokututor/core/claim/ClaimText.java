package sudokututor.core.claim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.narration.Phrases;
import sudokututor.core.reasoning.Literal;

/** Writes a claim out, in words or in notation. */
public final class ClaimText {
  private ClaimText() {}

  /** "I read that as: a naked pair in r1c1 and r1c2, so r1c5 cannot be 9." */
  public static Message echo(Claim claim) {
    return Message.of("echo.read").with("claim", words(claim));
  }

  /** The claim as a clause, with no full stop. */
  public static Message words(Claim claim) {
    String form =
        claim.reason().isEmpty() ? "bare" : claim.conclusions().isEmpty() ? "pattern" : "reasoned";
    Message echo =
        Message.of("echo." + form).with("clause", Statements.clause(claim.conclusions()));
    return claim.reason().map(reason -> echo.with("reason", words(reason))).orElse(echo);
  }

  /** The claim as {@code ClaimReader} reads it back, given English among its languages. */
  public static String notation(Claim claim) {
    String conclusions =
        claim.conclusions().stream().map(Conclusion::toString).collect(Collectors.joining(", "));
    return claim
        .reason()
        .map(reason -> notation(reason) + (conclusions.isEmpty() ? "" : " => " + conclusions))
        .orElse(conclusions);
  }

  private static Message words(Reason reason) {
    if (reason instanceof Reason.Argument argument) {
      return Message.of("echo.argument")
          .phrases("moves", argument.moves().stream().map(ClaimText::words).toList());
    }
    if (!(reason instanceof Reason.Cited cited)) {
      return Message.of("echo.chain").text("chain", notation(reason));
    }
    Citation citation = cited.citation();
    Optional<Message> name =
        cited
            .technique()
            .map(TechniqueId::withArticle)
            .or(() -> called(cited).map(it -> Message.of("echo." + it.id())));
    if (name.isEmpty() && citation.equals(Citation.of(citation.cells()))) {
      return Message.of(citation.isEmpty() ? "echo.unnamed" : "echo.just-cells")
          .with("cells", citation.cells());
    }
    Message words = name.orElse(Message.of("echo.unnamed"));
    if (!citation.digits().isEmpty()) {
      words = Message.of("echo.digits").with("what", words).with("digits", citation.digits());
    }
    if (!citation.cells().isEmpty()) {
      words = Message.of("echo.cells").with("what", words).with("cells", citation.cells());
    }
    if (!citation.houses().isEmpty()) {
      words =
          Message.of(citation.cells().isEmpty() ? "echo.houses" : "echo.houses-too")
              .with("what", words)
              .houses("houses", citation.houses());
    }
    return words;
  }

  private static Message words(Move move) {
    if (move instanceof Move.Suppose suppose) {
      return Message.of("echo.suppose").with("fact", Phrases.of(suppose.fact()));
    }
    if (move instanceof Move.Infer infer) {
      return Phrases.of(infer.fact());
    }
    if (move instanceof Move.Cite cite) {
      return words(new Claim(Optional.of(cite.pattern()), cite.conclusions()));
    }
    if (move instanceof Move.Split split) {
      return Phrases.of(split.options());
    }
    return Message.of(move instanceof Move.Join ? "echo.either-way" : "echo.dead-end");
  }

  private static String notation(Reason.Argument argument) {
    StringBuilder text = new StringBuilder();
    for (Move move : argument.moves()) {
      boolean starts = move instanceof Move.Suppose || move instanceof Move.Join;
      text.append(text.isEmpty() ? "" : starts ? "; " : " -> ");
      if (move instanceof Move.Suppose suppose) {
        text.append("if ").append(notation(suppose.fact()));
      } else if (move instanceof Move.Infer infer) {
        text.append(notation(infer.fact()));
      } else if (move instanceof Move.Cite cite) {
        text.append(notation(new Claim(Optional.of(cite.pattern()), cite.conclusions())));
      } else if (move instanceof Move.Split split) {
        text.append(notation(split.options()));
      } else {
        text.append(starts ? "either way" : "contradiction");
      }
    }
    return text.toString();
  }

  private static String notation(Literal fact) {
    return fact.holds()
        ? fact.cells().stream().map(Cell::toString).collect(Collectors.joining(" or "))
            + "="
            + fact.digits().stream().mapToObj(String::valueOf).collect(Collectors.joining(" or "))
        : fact.toString();
  }

  private static String notation(Reason reason) {
    if (reason instanceof Reason.Argument argument) {
      return notation(argument);
    }
    if (!(reason instanceof Reason.Cited cited)) {
      return eureka((Reason.Chain) reason);
    }
    Citation citation = cited.citation();
    List<String> parts = new ArrayList<>();
    parts.add(
        cited
            .technique()
            .map(TechniqueId::value)
            .or(() -> called(cited).map(it -> it == Detail.Unlisted.MSLS ? "msls" : "bug+n"))
            .orElse(citation.isEmpty() ? "pattern" : ""));
    // "bug 1" would be read as the name, BUG+1.
    boolean joinsName = parts.get(0).equals("bug") && citation.digits().equals(DigitSet.of(1));
    parts.add((joinsName ? "on " : "") + citation.digits());
    parts.add(citation.cells().toString());
    // Each house has its own "in", because "row 1 and column 3" would be a cell.
    parts.add(
        citation.houses().stream()
            .map(house -> "in " + house.kind().id() + " " + house.number())
            .collect(Collectors.joining(" and ")));
    parts.removeIf(String::isEmpty);
    return String.join(" ", parts);
  }

  private static Optional<Detail.Unlisted> called(Reason.Cited cited) {
    return cited.details().stream()
        .filter(Detail.Called.class::isInstance)
        .map(it -> ((Detail.Called) it).pattern())
        .findFirst();
  }

  private static String eureka(Reason.Chain chain) {
    StringBuilder text = new StringBuilder("(");
    for (int at = 0; at < chain.links().size(); at++) {
      Reason.Chain.Node node = chain.nodes().get(at);
      char sign = chain.links().get(at) == Reason.Chain.Link.STRONG ? '=' : '-';
      boolean sameCells = node.cells().equals(chain.nodes().get(at + 1).cells());
      text.append(sameCells ? "" + node.digits() + sign : closing(node) + sign + "(");
    }
    return text.append(closing(chain.nodes().get(chain.links().size()))).toString();
  }

  private static String closing(Reason.Chain.Node node) {
    return node.digits() + ")" + node.cells();
  }
}
