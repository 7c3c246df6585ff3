package sudokututor.tui.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Node;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.BankedPosition;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.tui.picture.Hue;
import sudokututor.tui.picture.MarkedBoard;
import sudokututor.tui.picture.Notes;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.picture.Spot;

class BoardDrawingTest {
  private static final int SIDE = 600;
  private static final Board EMPTY = Board.empty(Geometry.NINE);
  private static final Grid GRID = Grid.fitting(Geometry.NINE, SIDE, SIDE);

  private static List<Shape> shapes(MarkedBoard marked, Scheme scheme) {
    return BoardDrawing.shapes(
        marked.picture(), Grid.fitting(marked.board().geometry(), SIDE, SIDE), scheme);
  }

  private static List<Shape> shapes(Mark... marks) {
    return shapes(MarkedBoard.of(EMPTY, CellSet.EMPTY, List.of(marks)), Scheme.LIGHT);
  }

  private static <T> List<T> all(Class<T> kind, List<Shape> shapes) {
    return shapes.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private static List<Shape.Text> digits(List<Shape> shapes) {
    return all(Shape.Text.class, shapes).stream()
        .filter(text -> text.text().matches("\\d"))
        .toList();
  }

  /** Of the strokes, only an arrow is one curve that bends. */
  private static List<Shape.Stroke> arrows(List<Shape> shapes) {
    return all(Shape.Stroke.class, shapes).stream()
        .filter(stroke -> stroke.path().size() == 1 && !stroke.path().get(0).isStraight())
        .toList();
  }

  private static Mark link(String from, String to, boolean strong, boolean current) {
    return new Mark.OnLink(
        new Link(Node.of(5, Cell.named(from)), Node.of(5, Cell.named(to)), strong), current);
  }

  private static Stream<MarkedBoard> steps(String id) {
    Technique technique = Catalogue.get(id);
    return DrillBank.shipped().positions(technique.id()).stream()
        .limit(8)
        .map(BankedPosition::board)
        .map(
            board ->
                MarkedBoard.ofWhole(
                    board,
                    board.emptyCells(),
                    technique.findAll(new Analysis(board)).get(0).explain().reasoning()));
  }

  @ParameterizedTest
  @EnumSource(Geometry.class)
  void aClickOnAnyDigitThatIsDrawnHitsThatDigit(Geometry geometry) {
    Board board = Board.empty(geometry).apply(new Placement(Cell.at(2, 3), 4));
    MarkedBoard marked = MarkedBoard.of(board, board.emptyCells(), List.of());
    Picture picture = marked.picture();
    Grid grid = Grid.fitting(geometry, SIDE, SIDE);
    List<String> expected = new ArrayList<>(List.of("4 in r2c3, large"));
    for (Cell cell : board.emptyCells()) {
      board.candidates(cell).forEach(digit -> expected.add(digit + " in " + cell + ", " + digit));
    }

    assertThat(digits(shapes(marked, Scheme.DARK)))
        .map(
            text -> {
              Spot spot = grid.spotAt(picture, text.anchor()).orElseThrow();
              return text.text()
                  + " in "
                  + spot.cell()
                  + ", "
                  + spot.candidate().map(hit -> "" + hit.digit()).orElse("large");
            })
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(grid.spotAt(picture, new Xy(grid.left() - 1, SIDE / 2.0))).isEmpty();
  }

  @Test
  void cornerMarksFillTheCornersAndCentreMarksTheMiddle() {
    Cell cell = Cell.at(5, 5);
    Notes notes =
        new Notes(
            Map.of(),
            Map.of(cell, DigitSet.of(5).with(8).with(9)),
            Map.of(cell, DigitSet.of(1).with(2)));
    Xy middle = GRID.centre(cell);

    assertThat(
            digits(
                shapes(MarkedBoard.of(EMPTY, CellSet.EMPTY, List.of()).with(notes), Scheme.LIGHT)))
        .map(
            text ->
                text.text()
                    + " "
                    + (int) Math.signum(text.anchor().x() - middle.x())
                    + " "
                    + (int) Math.signum(text.anchor().y() - middle.y()))
        .containsExactly("1 -1 0", "2 1 0", "5 -1 -1", "8 1 -1", "9 -1 1");
  }

  @Test
  void aChainShowsItsOrderItsDirectionAndWhichLinksAreStrong() {
    List<Shape> shapes =
        shapes(link("r1c1", "r1c7", true, false), link("r1c7", "r6c7", false, true));
    List<Shape.Stroke> arrows = arrows(shapes);
    Curve weak = arrows.get(1).path().get(0);
    Picture any = MarkedBoard.of(EMPTY, CellSet.EMPTY, List.of()).picture();

    assertThat(arrows).map(arrow -> arrow.dash() > 0).containsExactly(false, true);
    assertThat(arrows.get(1).width())
        .as("the current link")
        .isGreaterThan(1.5 * arrows.get(0).width());
    assertThat(weak.start().distanceTo(GRID.centre(Cell.at(1, 7)))).isLessThan(0.2 * GRID.cell());
    Shape.Fill head = (Shape.Fill) shapes.get(shapes.indexOf(arrows.get(1)) + 1);
    assertThat(head.path().get(0).start().distanceTo(GRID.centre(Cell.at(6, 7))))
        .isLessThan(0.2 * GRID.cell());
    assertThat(all(Shape.Text.class, shapes))
        .filteredOn(text -> text.text().matches("[a-z]"))
        .map(text -> text.text() + GRID.spotAt(any, text.anchor()).orElseThrow().cell())
        .containsExactly("ar1c1", "br1c7", "cr6c7");
  }

  @Test
  void arrowsKeepClearOfDigits() {
    int arrows = 0;
    int crossing = 0;
    int crossingIfStraight = 0;
    for (MarkedBoard marked :
        Stream.of("skyscraper", "xy-chain", "aic").flatMap(BoardDrawingTest::steps).toList()) {
      List<Shape> shapes = shapes(marked, Scheme.LIGHT);
      for (Shape.Stroke arrow : arrows(shapes)) {
        Curve curve = arrow.path().get(0);
        arrows++;
        crossing += crosses(curve, digits(shapes)) ? 1 : 0;
        crossingIfStraight +=
            crosses(Curve.straight(curve.start(), curve.end()), digits(shapes)) ? 1 : 0;
      }
    }

    assertThat(crossingIfStraight).isGreaterThan(arrows / 8);
    assertThat(crossing).isLessThanOrEqualTo(crossingIfStraight / 3);
  }

  private static boolean crosses(Curve curve, List<Shape.Text> digits) {
    return IntStream.rangeClosed(0, 200)
        .mapToObj(step -> curve.at(step / 200.0))
        .anyMatch(
            point ->
                digits.stream()
                    .anyMatch(
                        digit ->
                            Math.abs(point.x() - digit.anchor().x()) < 0.27 * digit.size()
                                && Math.abs(point.y() - digit.anchor().y()) < 0.36 * digit.size()));
  }

  @Test
  void noArrowMovesAsTheArgumentGoesOn() {
    MarkedBoard whole = steps("xy-chain").findFirst().orElseThrow();
    List<Mark> firstLinks =
        whole.marks().stream().filter(Mark.OnLink.class::isInstance).distinct().limit(3).toList();
    MarkedBoard begun = MarkedBoard.of(whole.board(), whole.board().emptyCells(), firstLinks);

    assertThat(arrows(shapes(whole, Scheme.DARK)))
        .hasSizeGreaterThan(3)
        .startsWith(arrows(shapes(begun, Scheme.DARK)).toArray(Shape.Stroke[]::new));
  }

  @Test
  void aTangleShowsItsLatestArrowsExceptOnPaper() {
    List<Cell> cells = Geometry.NINE.cells().toList();
    List<Mark> links =
        IntStream.range(0, 25)
            .mapToObj(at -> link("" + cells.get(3 * at), "" + cells.get(3 * at + 3), true, false))
            .toList();
    MarkedBoard marked = MarkedBoard.of(EMPTY, CellSet.EMPTY, links);

    assertThat(arrows(shapes(marked, Scheme.DARK)))
        .hasSize(25)
        .filteredOn(arrow -> arrow.colour() == Scheme.DARK.arrow(true))
        .hasSize(10);
    assertThat(arrows(shapes(marked, Scheme.PRINT)))
        .filteredOn(arrow -> arrow.colour() == Scheme.PRINT.arrow(true))
        .hasSize(25);
  }

  @Test
  void aSetGetsOneOutlineForEachGroupOfNeighbours() {
    List<List<Curve>> borders = new Region(GRID, CellSet.named("r1c1,r1c2,r2c1,r3c2")).borders(0);

    assertThat(borders)
        .map(path -> path.stream().filter(Curve::isStraight).count())
        .containsExactly(6L, 4L);
    assertThat(borders)
        .allSatisfy(
            path -> {
              for (int at = 0; at < path.size(); at++) {
                assertThat(path.get(at).end().distanceTo(path.get((at + 1) % path.size()).start()))
                    .isCloseTo(0, within(0.01));
              }
            });
  }

  @Test
  void aFishHasSolidBaseLinesAndDashedCoverLines() {
    assertThat(
            all(
                Shape.Stroke.class,
                shapes(steps("swordfish").findFirst().orElseThrow(), Scheme.LIGHT)))
        .filteredOn(
            stroke -> stroke.path().stream().anyMatch(side -> side.length() > 8 * GRID.cell()))
        .map(stroke -> stroke.dash() > 0)
        .containsExactlyInAnyOrder(false, false, false, true, true, true);
  }

  @Test
  void crossHatchingRunsFromTheDigitThroughTheShadedBox() {
    Board board = EMPTY.apply(new Placement(Cell.at(2, 8), 7));
    List<Mark> marks =
        List.of(
            Mark.of(Geometry.NINE.house(House.Kind.BOX, 1)), Mark.of(Role.CAUSE, Cell.at(2, 8)));
    List<Shape> shapes = shapes(MarkedBoard.of(board, CellSet.EMPTY, marks), Scheme.LIGHT);

    assertThat(all(Shape.Box.class, shapes))
        .filteredOn(box -> box.colour() == Scheme.LIGHT.shade())
        .hasSize(9);
    assertThat(all(Shape.Stroke.class, shapes))
        .map(Shape.Stroke::path)
        .contains(Paths.line(GRID.centre(Cell.at(2, 8)), GRID.centre(Cell.at(2, 1))));
  }

  @Test
  void everyRoleHasItsOwnLookInBlackAndWhite() {
    assertThat(Role.values())
        .extracting(role -> new Tokens(Scheme.GREY).of(role, Hue.GREY, "1", new Xy(0, 0), 10))
        .doesNotHaveDuplicates();
    assertThat(shapes(steps("aic").findFirst().orElseThrow(), Scheme.GREY))
        .allMatch(shape -> shape.colour() % 0x010101 == 0);
  }

  @Test
  void theSvgHoldsEveryShapeAndItsDescriptionStaysText() throws Exception {
    Drawing drawing =
        BoardDrawing.of(steps("aic").findFirst().orElseThrow().picture(), SIDE, Scheme.PRINT);
    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(Svg.of(drawing, "<a> & \"b\""))));

    assertThat(svg.getDocumentElement().getAttribute("aria-label")).isEqualTo("<a> & \"b\"");
    assertThat(svg.getElementsByTagName("*").getLength()).isEqualTo(2 + drawing.shapes().size());
  }
}
