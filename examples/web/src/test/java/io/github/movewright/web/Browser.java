package io.github.movewright.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.FluentWait;

/** Headless Chromium with one of our pages, and what a player does there. */
final class Browser implements AutoCloseable {
  static final Path GALLERY = Path.of("target", "movewright.html");

  // It warns of a DevTools version that these tests do not use.
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;
  private final Path folder;
  private final File downloads;

  private Browser(ChromeDriver driver, Path folder) {
    this.driver = driver;
    this.folder = folder;
    this.downloads = folder.resolve("downloads").toFile();
    assertThat(downloads.mkdir()).isTrue();
    command(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
  }

  /** Starts a browser, or skips the test if the build has left the gallery out. */
  static Browser startForGallery(Path folder) {
    assumeTrue(Files.exists(GALLERY), "the gallery has not been built");
    return start(folder);
  }

  /** Starts a browser that keeps its files in a folder, or skips the test if there is none. */
  static Browser start(Path folder) {
    Optional<File> chromium = find("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = find("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      String notice =
          "Skipping the browser's tests: put chromium and chromedriver on the PATH, or give -Dchromium=FILE -Dchromedriver=FILE";
      System.err.println(notice);
      return abort(notice);
    }
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(chromium.get());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--mute-audio");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get()).build();
    return new Browser(new ChromeDriver(service, options), folder.toAbsolutePath());
  }

  /** Opens a page on a light desktop, as for the first time. */
  void open(Path page, String fragment) {
    leave();
    command(
        "Storage.clearDataForOrigin", Map.of("origin", "file://", "storageTypes", "local_storage"));
    resize(1000, 640, false);
    prefer("light");
    driver.get(page.toAbsolutePath().toUri() + fragment);
    awaitStart();
  }

  /** Follows a link to a game that is not in play, within the page if that is open already. */
  void play(Path page, String fragment) {
    if (driver.getCurrentUrl().startsWith(page.toAbsolutePath().toUri().toString())) {
      run("location.hash = arguments[0]", fragment);
      nextFrame();
    } else {
      open(page, fragment);
    }
    await("the game", () -> !hasForm() && !text("#message").startsWith("Making"));
  }

  /** Leaves the page, so that the next game is played in a fresh one. */
  void leave() {
    driver.get("about:blank");
  }

  void visit(String address) {
    driver.get(address);
  }

  /** Goes on inside the page's only frame. */
  void enterFrame() {
    driver.switchTo().frame(0);
  }

  void reload() {
    driver.navigate().refresh();
    awaitStart();
  }

  /** Does something in a new tab, and closes it. */
  void inAnotherTab(Runnable meanwhile) {
    String first = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.TAB);
    try {
      meanwhile.run();
    } finally {
      driver.close();
      driver.switchTo().window(first);
    }
  }

  void back() {
    driver.navigate().back();
  }

  void resize(int width, int height, boolean phone) {
    command(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone));
    command("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
  }

  void prefer(String scheme) {
    command(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  /** Runs a script before the page's own, in every page that is opened meanwhile. */
  void withScriptFirst(String script, Runnable meanwhile) {
    Map<String, Object> added =
        command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    try {
      meanwhile.run();
    } finally {
      command("Page.removeScriptToEvaluateOnNewDocument", added);
    }
  }

  void type(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    nextFrame();
  }

  void typeWith(Keys modifier, String key) {
    new Actions(driver).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
    nextFrame();
  }

  /** Clicks the button that has a label, by way of the menu if it is in there. */
  void click(String label) {
    if (!hasForm() && texts("#seldom button").contains(label)) {
      element("#menu").click();
    }
    button(label).click();
    nextFrame();
  }

  /** Clicks so many pixels from the middle of the board. */
  void clickBoard(int dx, int dy) {
    new Actions(driver).moveToElement(element("#board"), dx, dy).click().perform();
    nextFrame();
  }

  /** Puts a finger on the middle of an element, and lifts it so many pixels away. */
  void touch(WebElement element, int dx, int dy) {
    hold(element, dx, dy, () -> {});
  }

  /** Does as {@link #touch}, and keeps the finger down meanwhile. */
  void hold(WebElement element, int dx, int dy, Runnable meanwhile) {
    Rectangle place = element.getRect();
    int x = place.x + place.width / 2;
    int y = place.y + place.height / 2;
    finger("touchStart", List.of(Map.of("x", x, "y", y)));
    finger("touchMove", List.of(Map.of("x", x + dx, "y", y + dy)));
    meanwhile.run();
    finger("touchEnd", List.of());
    nextFrame();
  }

  WebElement button(String label) {
    String script =
        """
        const within = document.querySelector('dialog[open]') ?? document;
        return [...within.querySelectorAll('button')].find(button => button.checkVisibility()
            && (button.querySelector('b') ?? button).textContent === arguments[0]);
        """;
    await("a button " + label, () -> run(script, label) != null);
    return (WebElement) run(script, label);
  }

  WebElement element(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return (String) run("return document.querySelector(arguments[0]).textContent", selector);
  }

  List<String> texts(String selector) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)";
    return ((List<?>) run(script, selector)).stream().map(String.class::cast).toList();
  }

  /** Returns the figure that stands under a name, or nothing. */
  String score(String name) {
    return texts("#scores div").stream()
        .filter(pair -> pair.startsWith(name))
        .map(pair -> pair.substring(name.length()))
        .findFirst()
        .orElse("");
  }

  boolean hasForm() {
    return !texts("dialog[open]").isEmpty();
  }

  /** Saves the game, and returns the file's text. */
  String download() throws IOException {
    typeWith(Keys.CONTROL, "s");
    await("the download", () -> downloaded().isPresent());
    Path file = downloaded().orElseThrow();
    String saved = Files.readString(file);
    Files.delete(file);
    return saved;
  }

  void upload(String text) {
    upload(text.getBytes(UTF_8));
  }

  void upload(byte[] bytes) {
    chooseFile(bytes);
    awaitText("#message", "pened");
  }

  /** Hands the page a file, and does not wait for it to open. */
  void chooseFile(byte[] bytes) {
    try {
      element("#upload").sendKeys(Files.write(folder.resolve("upload.txt"), bytes).toString());
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  void awaitText(String selector, String part) {
    await(selector + " to hold " + part, () -> text(selector).contains(part));
  }

  <T> void awaitEqual(Supplier<T> actual, T expected) {
    try {
      await("a value", () -> expected.equals(actual.get()));
    } finally {
      assertThat(actual.get()).isEqualTo(expected);
    }
  }

  void await(String what, BooleanSupplier condition) {
    await(() -> what + " in: " + run("return document.body.innerText"), condition);
  }

  static void await(Supplier<String> what, BooleanSupplier condition) {
    new FluentWait<>(condition)
        .withTimeout(Duration.ofSeconds(Long.getLong("patience", 120)))
        .pollingEvery(Duration.ofMillis(30))
        .withMessage(what)
        .until(BooleanSupplier::getAsBoolean);
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  void nextFrame() {
    driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  Map<String, Object> command(String name, Map<String, Object> parameters) {
    return driver.executeCdpCommand(name, parameters);
  }

  @Override
  public void close() {
    driver.quit();
  }

  // Chromium gives a file its own name only when it is whole.
  private Optional<Path> downloaded() {
    return Stream.of(downloads.listFiles())
        .filter(file -> !file.getName().matches("\\..*|.*\\.crdownload") && file.length() > 0)
        .map(File::toPath)
        .findFirst();
  }

  void awaitStart() {
    await("the start", () -> !(text("#title") + text("#trouble")).isEmpty());
  }

  private void finger(String type, List<Map<String, Integer>> points) {
    command("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  static Optional<File> find(String... names) {
    String given = System.getProperty(names[0]);
    if (given != null) {
      return Optional.of(new File(given));
    }
    String ending = File.separatorChar == '\\' ? ".exe" : "";
    return Stream.of(names)
        .flatMap(
            name ->
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .map(place -> new File(place, name + ending)))
        .filter(File::canExecute)
        .findFirst();
  }
}
