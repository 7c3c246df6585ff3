package sudokututor.core;

import java.util.List;

/**
 * One link of a step's argument. Each end is a candidate, or a group of candidates of one digit,
 * which is true if any of them is.
 *
 * @param from the end that the argument leaves
 * @param to the end that it arrives at
 * @param strong whether at least one end is true; if not, the link is weak, and at most one is
 */
public record CandidateLink(List<CellDigit> from, List<CellDigit> to, boolean strong) {}
