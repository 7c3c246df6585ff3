package sudokututor.core.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokututor.core.claim.Claim;
import sudokututor.core.claim.Reason;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.justify.AllowedTechniques;
import sudokututor.core.proof.Proof;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

/** Claims that are right, nearly right or arbitrary, with every kind of reason. */
record RandomClaims(Board board, Random random) {
  Claim next() {
    Optional<Reason> reason =
        switch (random.nextInt(6)) {
          case 0 -> Optional.empty();
          case 1 -> Optional.of(chain());
          case 2 -> Optional.of(new Reason.Cited(name(), arbitrary()));
          default -> Optional.of(new Reason.Cited(name(), nearPattern()));
        };
    List<Conclusion> conclusions = new ArrayList<>();
    int count = reason.isPresent() && random.nextInt(6) == 0 ? 0 : 1 + random.nextInt(6) / 5;
    while (conclusions.size() < count) {
      Candidate subject = random.nextInt(10) == 0 ? anyCandidate() : any(live());
      Placement placement = new Placement(subject.cell(), subject.digit());
      conclusions.add(random.nextInt(4) == 0 ? placement : placement.opposite());
    }
    return new Claim(reason, conclusions);
  }

  private Optional<TechniqueId> name() {
    return random.nextBoolean() ? Optional.empty() : Optional.of(any(Catalogue.full().ids()));
  }

  private Citation nearPattern() {
    List<Deduction> found = AllowedTechniques.of(board, Solutions.of(board)).easy().all(board);
    if (found.isEmpty()) {
      return arbitrary();
    }
    Citation real = any(found).citation();
    return random.nextBoolean()
        ? real
        : new Citation(real.cells().with(any(live()).cell()), real.digits(), real.houses());
  }

  private Citation arbitrary() {
    Stream<Cell> cells =
        Stream.generate(() -> random.nextInt(4) == 0 ? anyCandidate() : any(live()))
            .map(Candidate::cell);
    Stream<House> houses = Stream.generate(() -> any(board.geometry().houses()));
    return new Citation(
        CellSet.of(cells.limit(random.nextInt(7)).toList()),
        DigitSet.of(random.ints(random.nextInt(3), 1, board.geometry().size() + 1).toArray()),
        houses.limit(random.nextInt(3)).distinct().toList());
  }

  /** A walk between clashing candidates: its weak links hold, and its strong ones may. */
  private Reason chain() {
    List<Reason.Chain.Node> nodes = new ArrayList<>();
    List<Reason.Chain.Link> links = new ArrayList<>();
    Candidate at = any(live());
    nodes.add(new Reason.Chain.Node(DigitSet.of(at.digit()), CellSet.of(at.cell())));
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      Candidate from = at;
      List<Candidate> clashing =
          live().stream().filter(it -> it.clashesWith(from, board.geometry())).toList();
      at = any(clashing.isEmpty() ? live() : clashing);
      Candidate extra = random.nextInt(8) == 0 ? any(live()) : at;
      links.add(links.size() % 2 == 0 ? Reason.Chain.Link.STRONG : Reason.Chain.Link.WEAK);
      nodes.add(
          new Reason.Chain.Node(
              DigitSet.of(at.digit(), extra.digit()), CellSet.of(at.cell(), extra.cell())));
    }
    return new Reason.Chain(nodes, links);
  }

  /** Candidates joined by links that hold, strong at both ends; none if the board has no link. */
  List<Candidate> alternatingPath() {
    List<Candidate> path = new ArrayList<>();
    List<Candidate> starts = live();
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      List<Candidate> linked = starts.stream().filter(it -> !partners(it).isEmpty()).toList();
      if (linked.isEmpty()) {
        break;
      }
      Candidate from = any(linked);
      Candidate to = any(partners(from));
      path.addAll(List.of(from, to));
      starts = live().stream().filter(it -> it.clashesWith(to, board.geometry())).toList();
    }
    return path;
  }

  static Reason chainOf(List<Candidate> path) {
    return new Reason.Chain(
        path.stream()
            .map(it -> new Reason.Chain.Node(DigitSet.of(it.digit()), CellSet.of(it.cell())))
            .toList(),
        IntStream.range(1, path.size())
            .mapToObj(at -> at % 2 == 1 ? Reason.Chain.Link.STRONG : Reason.Chain.Link.WEAK)
            .toList());
  }

  private List<Candidate> partners(Candidate candidate) {
    CellSet cell = CellSet.of(candidate.cell());
    Proof houses =
        Proof.ofHouses(DigitSet.of(candidate.digit()), board.geometry().housesHolding(cell));
    return Stream.concat(Proof.ofCells(cell).truths().stream(), houses.truths().stream())
        .map(truth -> truth.options(board))
        .filter(options -> options.size() == 2)
        .flatMap(List::stream)
        .filter(option -> !option.equals(candidate))
        .toList();
  }

  private List<Candidate> live() {
    return board.eliminations(board.emptyCells(), board.geometry().digits()).stream()
        .map(Conclusion::candidate)
        .toList();
  }

  private Candidate anyCandidate() {
    return new Candidate(
        any(board.geometry().cells().toList()), 1 + random.nextInt(board.geometry().size()));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
