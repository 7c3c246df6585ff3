package sudokututor.core.claim;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;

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
    if (!(reason instanceof Reason.Cited cited)) {
      return Message.of("echo.chain").text("chain", notation(reason));
    }
    Citation citation = cited.citation();
    if (cited.technique().isEmpty() && citation.equals(Citation.of(citation.cells()))) {
      return Message.of(citation.isEmpty() ? "echo.unnamed" : "echo.just-cells")
          .with("cells", citation.cells());
    }
    Message words =
        cited.technique().map(TechniqueId::withArticle).orElse(Message.of("echo.unnamed"));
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

  private static String notation(Reason reason) {
    if (!(reason instanceof Reason.Cited cited)) {
      return eureka((Reason.Chain) reason);
    }
    Citation citation = cited.citation();
    List<String> parts = new ArrayList<>();
    parts.add(
        cited.technique().map(TechniqueId::value).orElse(citation.isEmpty() ? "pattern" : ""));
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
