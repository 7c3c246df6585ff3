package sudokututor.core.reasoning;

import java.util.List;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.Truth;

/** What entitles an inference to its result. */
public sealed interface Ground {
  Ground SEES = new Sees();

  /** The statements from the rules that it leans on, besides the ban on clashing candidates. */
  List<Truth> truths();

  static Ground of(Truth truth) {
    return truth instanceof Truth.OfHouse needed
        ? new InHouse(needed.digit(), needed.house())
        : new InCell(((Truth.OfCell) truth).cell());
  }

  /** One cell, or several of one house. */
  static Ground ofCells(CellSet cells) {
    return cells.hasOneIn(cells) ? new InCell(cells.first()) : new InSet(cells);
  }

  /** Two candidates share a cell, or a digit and a house, so they are not both true. */
  record Sees() implements Ground {
    @Override
    public List<Truth> truths() {
      return List.of();
    }
  }

  /** The cell needs a digit. */
  record InCell(Cell cell) implements Ground {
    @Override
    public List<Truth> truths() {
      return List.of(new Truth.OfCell(cell));
    }
  }

  /** The house needs the digit. */
  record InHouse(int digit, House house) implements Ground {
    @Override
    public List<Truth> truths() {
      return List.of(new Truth.OfHouse(digit, house));
    }
  }

  /** Cells of one house that are left with as many digits as cells need every one of them. */
  record InSet(CellSet cells) implements Ground {
    @Override
    public List<Truth> truths() {
      return Proof.ofCells(cells).truths();
    }
  }

  /** Digits that are left with as many places in a house as there are digits fill those places. */
  record ByHiddenSet(DigitSet digits, House house) implements Ground {
    @Override
    public List<Truth> truths() {
      return Proof.ofHouses(digits, List.of(house)).truths();
    }
  }

  /** The base houses use up the digit of as many cover houses. */
  record ByFish(int digit, List<House> base, List<House> cover) implements Ground {
    @Override
    public List<Truth> truths() {
      return Proof.ofHouses(DigitSet.of(digit), base).truths();
    }
  }

  /** Any other pattern, by the truths of its proof. */
  record ByPattern(List<Truth> truths) implements Ground {}

  /** The opposite was supposed, on top of the premises, and it broke a rule. */
  record ByTrial(Reasoning.Refutation trial) implements Ground {
    @Override
    public List<Truth> truths() {
      return trial.truths();
    }
  }
}
