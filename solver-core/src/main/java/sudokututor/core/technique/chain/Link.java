package sudokututor.core.technique.chain;

import java.util.List;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.House;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.Truth;
import sudokututor.core.reasoning.Node;

/** A strong link: if {@code from} is false, {@code to} is true. */
sealed interface Link {
  Node from();

  Node to();

  Link reversed();

  /** What makes the link strong. */
  List<Truth> truths();

  default CellSet cells() {
    return from().cells().or(to().cells());
  }

  /** Whether it needs more than one candidate at each end. */
  default boolean isGrouped() {
    return from().isGroup() || to().isGroup();
  }

  /** The only two candidates of a cell. */
  record InCell(Node from, Node to) implements Link {
    @Override
    public Link reversed() {
      return new InCell(to, from);
    }

    @Override
    public List<Truth> truths() {
      return Proof.ofCells(from.cells()).truths();
    }
  }

  /** All the places of a digit in a house, in two parts. */
  record InHouse(Node from, Node to, House house) implements Link {
    @Override
    public Link reversed() {
      return new InHouse(to, from, house);
    }

    @Override
    public List<Truth> truths() {
      return List.of(new Truth.OfHouse(from.digit(), house));
    }
  }

  /** Two digits of an almost locked set, which can do without one digit but not without two. */
  record InSet(Node from, Node to, CellSet cells) implements Link {
    @Override
    public Link reversed() {
      return new InSet(to, from, cells);
    }

    @Override
    public List<Truth> truths() {
      return Proof.ofCells(cells).truths();
    }

    @Override
    public boolean isGrouped() {
      return true;
    }
  }
}
