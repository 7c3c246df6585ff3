package sudokututor.core;

import java.util.List;

/**
 * What a player would point at to show a step. A part that the technique does not need is empty.
 *
 * @param cells its cells in reading order, such as {@code r1c3} for row 1, column 3
 * @param digits its digits in rising order
 * @param houses its rows, columns and boxes, such as {@code r1}, {@code c3} and {@code b2}
 */
public record StepPattern(List<String> cells, List<Integer> digits, List<String> houses) {}
