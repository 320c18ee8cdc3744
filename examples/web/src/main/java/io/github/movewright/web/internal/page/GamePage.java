package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.ControllerBuilder;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Palette;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.css.CSSStyleDeclaration;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page: once a frame it lets the controller's time pass, and shows what has changed. */
public final class GamePage {
  private final FileTransfers files = new FileTransfers();
  private final StatusView status = new StatusView();

  private final Narrator narrator = new Narrator();
  private final boolean glides = !Dom.matchesMedia("(prefers-reduced-motion: reduce)");
  private final WorkerThinker thinker;
  private final Controller controller;
  private final BoardView board;
  private final CommandBars bars;
  private final WaitBar waiting;
  private final ReplayBar replayBar;
  private final KeyPad pad;
  private final FormDialog dialog;
  private final AddressBar address;
  private @Nullable Palette palette;
  private @Nullable Display shown;
  private long lastFrame;
  private boolean inFrame;
  private boolean isOpening = true;

  private GamePage(String name, List<Playable> games) {
    thinker = new WorkerThinker();
    ControllerBuilder builder =
        Controller.builder(games.toArray(new Playable[0]))
            .name(name)
            .worker(thinker)
            .sound(new Beeper())
            .onError(Throwable::printStackTrace)
            .seeds(GamePage::freshSeed)
            .storage(new LocalStorage())
            .saves(files)
            .clipboard(text -> LinkCopier.copyText(text, this::say))
            .pictures()
            .startAt(AddressBar.fragment());
    if (AddressBar.canBeShared()) {
      builder = builder.links(fragment -> LinkCopier.copy(fragment, this::say));
    }
    controller = (glides ? builder.with(Command.MOTION) : builder.without(Command.MOTION)).build();
    board = new BoardView(controller);
    bars = new CommandBars(controller);
    waiting = new WaitBar(Dom.byId("waiting"), controller);
    replayBar = new ReplayBar(controller);
    pad = new KeyPad(controller);
    dialog = new FormDialog(controller);
    address = new AddressBar(controller, games.size() > 1);
  }

  /** Fills the page with the first of some games, or with the one that its address names. */
  public static void open(String name, List<Playable> games) {
    new GamePage(name, games).begin();
  }

  private void begin() {
    new KeyInput(controller, bars).listen();
    new StrayClicks().listen();
    files.onUpload(controller::load, this::say);
    // After a click on a button, Space and Enter are the game's again.
    Dom.byId("game")
        .onEvent(
            "click",
            (MouseEvent event) -> {
              if (event.getDetail() > 0 && Dom.isWithin(event.getTarget(), "button")) {
                board.focus();
              }
            });
    Window.current().addEventListener("pagehide", event -> keep());
    // A phone may end a page in the background without a word.
    HTMLDocument.current()
        .addEventListener(
            "visibilitychange",
            event -> {
              controller.lookAway();
              keep();
            });
    Window.current().addEventListener("blur", event -> controller.lookAway());
    Dom.byId("game").setHidden(false);
    board.focus();
    new FrameLoop(this::frame).start();
  }

  /** Returns whether anything is under way. */
  private boolean frame(long now) {
    long millis = now - lastFrame;
    lastFrame = now;
    inFrame = true;
    controller.advance(millis);
    transferFiles();
    Display display = controller.display();
    show(display, followTheme(), now);
    address.refresh();
    if (isOpening && !controller.isBusy()) {
      isOpening = false;
      // Only after the first screen, which the worker's own run of main would hold up.
      Window.setTimeout(thinker::prepare, 0);
    }
    inFrame = false;
    boolean running =
        (controller.isAgainstTheClock() || display.replay().isPresent()) && !display.paused();
    return running || controller.isBusy() || board.isMoving() || dialog.isPainting();
  }

  private void show(Display display, Palette colours, long now) {
    boolean isAnother = shown == null || shown.showing() != display.showing();
    boolean hasWon = shown != null && display.isWonSince(shown);
    if (!display.equals(shown)) {
      shown = display;
      bars.show(display);
      replayBar.show(display);
      pad.show(display.keys().isEmpty() ? Map.of() : controller.gameKeys(), display.screen());
      status.show(display);
    }
    waiting.show(display.progress());
    // Or a screen reader would say every percent.
    HTMLDocument.current()
        .getBody()
        .setAttribute("aria-busy", String.valueOf(display.progress().isPresent()));

    status.arrange(display);
    board.accompany(display.refusal(), hasWon, now);
    board.show(display.screen(), glides && display.motion() && !isAnother, now);
    narrator.follow(display.screen(), controller.changes(), isAnother, now);
    // On the way from a link to its game, the gallery would only flash.
    Form form = address.isFollowingLink() ? null : controller.form().orElse(null);
    // What a game in play has to say stays behind the form.
    boolean inPlay = display.commands().contains(Command.UNDO);
    dialog.show(
        form, inPlay && !controller.isBusy() ? "" : display.message(), display.progress(), colours);
  }

  /** The browser asks for names and files in its own way, so these two forms are not shown. */
  private void transferFiles() {
    Form form = controller.form().orElse(null);
    if (form != null && form.kind() == Form.Kind.SAVE) {
      controller.answer(form.byDefault(), Map.of());
      files.takeReport().ifPresent(this::say);
    } else if (form != null && form.kind() == Form.Kind.OPEN) {
      controller.dismiss();

      files.chooseFile();
    }
  }

  /** A state that stopped the page in a frame would stop it after a reload too. */
  private void keep() {
    if (!inFrame) {
      controller.keep();
    }
  }

  private void say(String message) {
    controller.say(message);
  }

  // Math.random could be worked out from its earlier numbers, and with it a hidden deal.
  private static long freshSeed() {
    return (long) randomBits() << 32 | Integer.toUnsignedLong(randomBits());
  }

  @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
  private static native int randomBits();

  /** Returns the palette for light or dark, and gives it to the style sheet when that changes. */
  private Palette followTheme() {
    Palette wanted =
        Dom.matchesMedia("(prefers-color-scheme: dark)") ? Palette.DARK : Palette.LIGHT;
    if (!wanted.equals(palette)) {
      palette = wanted;
      board.use(wanted);
      dialog.repaintPreviews();
      CSSStyleDeclaration style = HTMLDocument.current().getDocumentElement().getStyle();
      style.setProperty("--backdrop", Dom.colour(wanted.backdrop()));
      style.setProperty("--ground", Dom.colour(wanted.ground()));
      style.setProperty("--rule", Dom.colour(wanted.rule()));
      style.setProperty("--faint", Dom.colour(wanted.faint()));
      style.setProperty("--accent", Dom.colour(wanted.accent()));
      for (Colour colour : Colour.values()) {
        style.setProperty(
            "--" + colour.name().toLowerCase(Locale.ROOT), Dom.colour(wanted.of(colour)));
      }
    }
    return wanted;
  }
}
