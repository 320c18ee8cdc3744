package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.control.internal.HeldKeys;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Palette;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.css.CSSStyleDeclaration;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page: once a frame it lets the session's time pass, and shows what has changed. */
public final class GamePage {
  private final FileTransfers files = new FileTransfers();
  private final StatusView status = new StatusView();
  private final Narrator narrator = new Narrator();
  private final boolean glides = !Dom.matchesMedia("(prefers-reduced-motion: reduce)");
  private final Session session;
  private final HeldKeys held;
  private final BoardView board;
  private final CommandBars bars;
  private final ReplayBar replayBar;
  private final KeyPad pad;
  private final FormDialog dialog;
  private final Resumer resumer;
  private @Nullable Palette palette;
  private @Nullable Display shown;
  private long lastFrame;

  private GamePage(List<Playable> games) {
    Storage storage = new LocalStorage();
    Ports ports =
        new Ports(
            new WorkerThinker(),
            new Beeper(),
            Throwable::printStackTrace,
            storage,
            files,
            () -> (long) (Math.random() * Long.MAX_VALUE),
            glides ? Set.of(Command.EXIT) : Set.of(Command.EXIT, Command.MOTION));
    session = new Session(games, List.of(), ports);
    held = new HeldKeys(session);
    board = new BoardView(session);
    bars = new CommandBars(session);
    replayBar = new ReplayBar(session);
    pad = new KeyPad(held);
    dialog = new FormDialog(session);
    resumer = new Resumer(session, games, storage);
  }

  /** Fills the page with the first of some games, or with the one that its address names. */
  public static void open(List<Playable> games) {
    new GamePage(games).begin();
  }

  private void begin() {
    new KeyInput(session, held, bars).listen();
    files.onUpload(this::openUpload);
    // After a click on a button, Space and Enter are the game's again.
    Dom.byId("game")
        .onEvent(
            "click",
            (MouseEvent event) -> {
              if (event.getDetail() > 0 && Dom.isWithin(event.getTarget(), "button")) {
                board.focus();
              }
            });
    resumer.begin();
    Dom.byId("game").setHidden(false);
    board.focus();
    new FrameLoop(this::frame).start();
  }

  /** Returns whether anything is under way. */
  private boolean frame(long now) {
    long millis = now - lastFrame;
    lastFrame = now;
    resumer.suspend();
    held.pass(millis);
    session.pass(millis);
    transferFiles();
    Display display = session.display();
    show(display, followTheme(), now);
    resumer.resume(millis);
    boolean running =
        (held.isAgainstTheClock() || display.replay().isPresent()) && !display.paused();
    return running || board.isMoving() || dialog.isPainting();
  }

  private void show(Display display, Palette colours, long now) {
    boolean isAnother = shown == null || shown.showing() != display.showing();
    if (!display.equals(shown)) {
      shown = display;
      bars.show(display, session.isSearching());
      replayBar.show(display);
      pad.show(display.keys().isEmpty() ? Map.of() : session.gameKeys(), display.screen());
      status.show(display.screen());
    }
    status.arrange(display.showing(), display.screen());
    board.show(display.screen(), glides && display.motion() && !isAnother, now);
    narrator.follow(display.screen(), session.changes(), isAnother, now);
    // On the way from a link to its game, the gallery would only flash.
    Form form = resumer.isFollowingLink() ? null : session.form().orElse(null);
    // What a game in play has to say stays behind the form.
    boolean inPlay = display.commands().contains(Command.UNDO);
    dialog.show(form, inPlay && !session.isSearching() ? "" : display.message(), colours);
  }

  /** The browser asks for names and files in its own way, so these two forms are not shown. */
  private void transferFiles() {
    Form form = session.form().orElse(null);
    if (form != null && form.kind() == Form.Kind.SAVE) {
      session.answer(form.byDefault(), Map.of());
    } else if (form != null && form.kind() == Form.Kind.OPEN) {
      session.dismiss();
      if (held.isAgainstTheClock() && !session.display().paused()) {
        session.run(Command.PAUSE);
      }
      files.chooseFile();
    }
  }

  private void openUpload(String name) {
    session.run(Command.OPEN);
    session
        .form()
        .filter(form -> form.kind() == Form.Kind.OPEN)
        .ifPresent(form -> session.answer(form.byDefault(), Map.of(Form.NAME, name)));
  }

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
