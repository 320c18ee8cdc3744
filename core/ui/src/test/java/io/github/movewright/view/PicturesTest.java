package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Pictures and sprites as a game's looks use them. */
class PicturesTest {
  private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G', 1, 2, 3};

  private final Marks marks = new Marks(3, 3);

  private static String svgOf(Picture picture) {
    return SvgPainter.paint(
        Screen.of(Panel.of(1, 1, cell -> Tile.empty()).withPicture(9, 9, picture)));
  }

  @Test
  void picturesAreValues() {
    Supplier<Picture> made =
        () ->
            Picture.of(
                    Picture.path("M0 0h1v1z").withFill(Colour.RED), Picture.image(PNG, 0, 0, 1, 1))
                .withId(1);
    Picture one = made.get();

    assertThat(one).isEqualTo(made.get()).hasSameHashCodeAs(made.get());
    assertThat(
            List.of(
                one,
                one.moved(1, 0),
                one.withId(2),
                one.withOpacity(0.5),
                one.bold(),
                one.withFill(1),
                one.withWaypoint(0, 0),
                one.withCell(new Cell(0, 0))))
        .doesNotHaveDuplicates();
    assertThat(Tile.empty().withSprite(one).withLabel("x").sprite()).contains(one);
    assertThat(Tile.empty().withSprite(one)).isNotEqualTo(Tile.empty());
  }

  @Test
  void aPartTakesWhatItLacksFromItsGroupOrItsTile() {
    Picture square = Picture.rectangle(0, 0, 1, 1);
    String path = "<path d=\"M0 0L1 0L1 1L0 1Z\" fill=";

    assertThat(svgOf(Picture.of(square, square.withFill(0x111111)).withFill(0x222222)))
        .contains(path + "\"#222222\"/>" + path + "\"#111111\"/>");
    assertThat(svgOf(square.withStroke(0x333333, 2)))
        .contains(path + "\"none\" stroke=\"#333333\"")
        .doesNotContain(path + "\"#");
    assertThat(
            SvgPainter.paint(
                Screen.of(
                    Panel.of(
                        1, 1, cell -> Tile.of("Q").withColour(Colour.RED).withSprite(square)))))
        .contains(path + "\"#ff6b6b\"")
        .doesNotContain(">Q<");
  }

  @Test
  void anImageIsWrittenOnceAndTextStaysText() {
    Picture image = Picture.image(PNG, 0, 0, 2, 2);

    assertThat(
            svgOf(Picture.of(image, image.moved(3, 0).withId(1), Picture.text("<b>&\0", 0, 0, 1))))
        .containsOnlyOnce("data:image/png;base64,iVBORwECAw==")
        .contains(">&lt;b&gt;&amp;\\u0000<");
  }

  @Test
  void misuseSaysWhatIsWrong() {
    Picture dot = Picture.circle(0, 0, 1);
    Panel panel = Panel.of(2, 2, cell -> Tile.empty());
    Map.<String, Runnable>of(
            "PNG, JPEG or GIF", () -> Picture.image(new byte[] {'<', 's'}, 0, 0, 1, 1),
            "no opacity in it", () -> dot.withFill(0xFF112233),
            "x must be a finite number", () -> dot.moved(Double.NaN, 0),
            "a radius cannot be below zero", () -> Picture.circle(0, 0, -1),
            "got 3 numbers", () -> Picture.polygon(1, 2, 3),
            "from 0 to 1", () -> dot.withOpacity(50),
            "the cell 2,0, but the panel is 2 by 2",
                () -> panel.withPicture(1, 1, dot.withCell(new Cell(2, 0))),
            "width must be above zero", () -> panel.withPicture(0, 1, dot),
            "2 columns, but 1 names", () -> panel.withEdges(List.of("A"), List.of()))
        .forEach(
            (words, misuse) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(misuse::run)
                    .withMessageContaining(words));
  }

  @Test
  void addingPartsOneByOneIsTheSameAsAddingThemAtOnce() {
    List<Picture> parts =
        IntStream.range(0, 20_000)
            .mapToObj(x -> Picture.rectangle(x, 0, 1, 1).withOpacity(x % 9000 == 0 ? 1 : 0))
            .toList();
    Picture all = parts.stream().reduce(Picture.of(), Picture::of);

    assertThat(all)
        .isEqualTo(Picture.of(parts))
        .hasSameHashCodeAs(Picture.of(parts))
        .isNotEqualTo(Picture.of(parts.subList(1, parts.size())));
    assertThat(svgOf(all)).isEqualTo(svgOf(Picture.of(parts)));
  }

  @Test
  void picturesNestToAnyDepth() {
    Picture dot = Picture.circle(0, 0, 1);
    UnaryOperator<Picture> nested =
        first ->
            Stream.iterate(first, inner -> Picture.of(inner).moved(1, 0))
                .skip(20_000)
                .findFirst()
                .orElseThrow();

    assertThat(nested.apply(dot))
        .isEqualTo(nested.apply(dot))
        .hasSameHashCodeAs(nested.apply(dot))
        .isNotEqualTo(nested.apply(dot.bold()));
    assertThat(svgOf(nested.apply(dot.moved(-20_000, 0)))).isEqualTo(svgOf(dot));
  }

  @Test
  void theArrowsFollowThePictureButInTextTheTiles() {
    // The top row of cells is drawn as a column, and the cell 1,0 not at all.
    Picture column =
        Picture.of(
            Picture.circle(0, 0, 1).withCell(new Cell(0, 0)),
            Picture.circle(0, 9, 1).withCell(new Cell(2, 0)));
    Panel panel = Panel.of(3, 1, cell -> Tile.empty()).withPicture(9, 9, column);
    Panel scenery = panel.withPicture(1, 1, Picture.of());
    var shown = Presentation.builder(marks, scene -> Screen.of(scenery, panel)).cursor().build();
    Scene<Grid<String>> first = shown.scene(marks.start());
    Scene<Grid<String>> text = first.withTextOnly(true);

    assertThat(shown.screen(first).cursor()).contains(new Cursor(1, new Cell(0, 0)));
    assertThat(first.with(shown.press(first, Key.DOWN)).cell()).isEqualTo(new Cell(2, 0));
    assertThat(first.with(shown.press(first, Key.RIGHT)).cell()).isEqualTo(new Cell(0, 0));
    assertThat(first.with(shown.press(first, Key.LEFT)).panel()).isEqualTo(1);
    assertThat(text.with(shown.press(text, Key.RIGHT)).cell()).isEqualTo(new Cell(2, 0));
  }

  @Test
  void aSpriteWithAnIdGlidesInTheAnimation() {
    Tile piece = Tile.of("o").withSprite(Picture.circle(50, 50, 9).withId("piece"));
    Drift game = new Drift(3);
    var shown =
        Presentation.builder(
                game,
                scene ->
                    Screen.of(
                        Panel.of(4, 1, cell -> cell.x() == scene.state() ? piece : Tile.empty())))
            .build();
    Match<Integer, Integer> match = Match.of(game);
    match.advance(1);

    // Cells are 96 pixels wide, from 20 on.
    assertThat(SvgPainter.animate(match, shown))
        .containsPattern("type=\"translate\"[^>]*values=\"68 68;68 68;[^\"]*;164 68\"");
  }

  @Test
  void edgesAreNamedInTextAndInPictures() {
    Screen screen =
        Screen.of(
            Panel.of(2, 2, cell -> Tile.empty()).withEdges(List.of("A", "B"), List.of("10", "9")));

    assertThat(screen.toString().lines())
        .containsExactly("  ┌──────┐", "10│ ·  · │", " 9│ ·  · │", "  └──────┘", "    A  B");
    assertThat(SvgPainter.paint(screen)).contains(">A<", ">B<", ">10<", ">9<");
  }

  @Test
  void wholeWordsTakeTheirColours() {
    Screen screen =
        Screen.of(Panel.of(1, 1, cell -> Tile.empty()))
            .withLog(List.of("Bot 1 hit Bot 12"))
            .withColour("Bot", Colour.GREEN)
            .withColour("Bot 1", Colour.RED);

    assertThat(TextPainter.coloured().paint(screen))
        .contains("[0;31mBot 1\033", "[0;32mBot\033[0;2m 12");
    assertThat(SvgPainter.paint(screen)).contains("<tspan fill=\"#ff6b6b\">Bot 1</tspan> hit ");
  }

  @Property(seed = "7", tries = 30)
  void aTerminalsMouseFindsTheCellThatIsDrawnThere(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    int side = 1 + dice.below(20);
    Cursor marked = new Cursor(1, new Cell(dice.below(side), dice.below(side)));
    Panel panel =
        Panel.of(side, side, cell -> Tile.of(cell.equals(marked.cell()) ? "@" : "x"))
            .withStyle(dice.pick(List.of(Panel.Style.values())))
            .withEdges(List.of(), Collections.nCopies(side, "r"));
    Screen screen = Screen.of(Panel.of(2, 2, cell -> Tile.empty()), panel).withCursor(marked);
    TextPainter painter = TextPainter.plain().withSize(40, 12);
    List<String> lines = painter.paint(screen).lines().toList();
    int row =
        IntStream.range(0, 12).filter(y -> lines.get(y).contains("@")).findFirst().orElseThrow();

    assertThat(painter.cursorAt(screen, lines.get(row).indexOf('@'), row)).contains(marked);
    assertThat(painter.cursorAt(screen, 0, row)).isEmpty();
  }
}
