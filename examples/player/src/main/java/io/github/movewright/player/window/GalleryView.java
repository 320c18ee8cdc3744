package io.github.movewright.player.window;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Palette;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Games or levels as cards with pictures, in as many columns as fit. */
@SuppressWarnings("serial") // never serialised
final class GalleryView extends JPanel implements Scrollable {
  private static final int GAP = 14;
  private static final int MOST_COLUMNS = 6;
  private static final int HEADING = 40;

  private final List<Card> cards = new ArrayList<>();
  private final Map<Card, JLabel> headings = new HashMap<>();
  private final int leastWidth = Theme.scaled(200);
  private int height;
  private final int wordsHeight;

  GalleryView(Form form, Consumer<Form.Item> choose) {
    super(null);
    boolean levels = form.kind() == Form.Kind.LEVELS;
    wordsHeight = Theme.scaled(levels ? 56 : 88);
    setOpaque(false);
    String group = "";
    for (Form.Item item : form.items()) {
      Card card = new Card(item, levels ? 1 : 3);
      card.addActionListener(event -> choose.accept(item));
      if (!item.group().equals(group)) {
        group = item.group();
        JLabel heading = Theme.smallHeading(group);
        heading.setForeground(new Color(Palette.DARK.text()));
        heading.setBorder(
            BorderFactory.createMatteBorder(1, 0, 0, 0, new Color(Palette.DARK.faint())));
        headings.put(card, heading);
        add(heading);
      }
      cards.add(card);
      add(card);
    }
  }

  List<? extends JButton> cards() {
    return cards;
  }

  /**
   * Returns the card that is nearest in the row above or below; past the last row, what follows the
   * cards.
   */
  int rowAway(int index, int rows) {
    Point from = cards.get(index).getLocation();
    return IntStream.range(0, cards.size())
        .boxed()
        .filter(other -> (cards.get(other).getY() - from.y) * rows > 0)
        .min(
            Comparator.<Integer>comparingInt(other -> Math.abs(cards.get(other).getY() - from.y))
                .thenComparingInt(other -> Math.abs(cards.get(other).getX() - from.x)))
        .orElse(rows < 0 ? index : cards.size());
  }

  private int columns() {
    int fit = (getWidth() + Theme.scaled(GAP)) / (leastWidth + Theme.scaled(GAP));
    return Math.max(1, Math.min(fit, MOST_COLUMNS));
  }

  /** Takes in what has changed, and makes one more picture, so that the window keeps answering. */
  void refresh() {
    Rectangle inSight = getVisibleRect();
    // A pack may have thousands of cards, and only those that a scroll can soon show need words.
    Rectangle near = new Rectangle(inSight);
    near.grow(0, inSight.height);
    cards.stream().filter(card -> card.getBounds().intersects(near)).forEach(Card::refreshWords);
    cards.stream()
        .filter(card -> !card.previewed && card.getBounds().intersects(inSight))
        .findFirst()
        .ifPresent(Card::makePreview);
  }

  @Override
  public void doLayout() {
    int gap = Theme.scaled(GAP);
    int columns = columns();
    int width = cardWidth();
    int column = 0;
    height = 0;
    for (Card card : cards) {
      JLabel heading = headings.get(card);
      if (heading != null) {
        heading.setBounds(0, height + gap / 2, getWidth(), Theme.scaled(HEADING) - gap / 2);
        height += Theme.scaled(HEADING);
        column = 0;
      }
      height += column == 0 ? cardHeight() + gap : 0;
      card.setBounds(column * (width + gap), height - cardHeight() - gap, width, cardHeight());
      column = (column + 1) % columns;
    }
    if (getHeight() != getPreferredSize().height) {
      SwingUtilities.invokeLater(this::revalidate);
    }
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(leastWidth, height);
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return new Dimension(leastWidth, cardHeight());
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return cardHeight() / 6;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return false;
  }

  private int cardWidth() {
    return (getWidth() + Theme.scaled(GAP)) / columns() - Theme.scaled(GAP);
  }

  private int cardHeight() {
    return Math.max(cardWidth(), leastWidth) * 3 / 5 + wordsHeight;
  }

  private static final class Card extends JButton {
    private static final int PAD = 9;
    private static final Icon TICK = new PathIcon("M5 13l5 5l9 -11", Palette.DARK.of(Colour.GREEN));

    private final Form.Item item;
    private final int lines;
    private final JComponent picture = new Preview();
    private @Nullable JTextArea detail;
    private @Nullable Screen screen;
    private boolean previewed;

    Card(Form.Item item, int lines) {
      this.item = item;
      this.lines = lines;
      setName(item.label());
      getAccessibleContext()
          .setAccessibleName(
              item.label()
                  + (item.done() ? ", solved" : "")
                  + (item.underWay() ? ", under way" : ""));
      setLayout(new BorderLayout(0, Theme.scaled(6)));
      setContentAreaFilled(false);
      setCursor(java.awt.Cursor.getPredefinedCursor(java.awt.Cursor.HAND_CURSOR));
      Theme.pad(this, PAD, PAD, PAD - 2);
      add(picture);
      if (item.underWay()) {
        picture.setLayout(new FlowLayout(FlowLayout.LEFT));
        picture.add(Theme.badge("Under way"));
      }
    }

    private JTextArea addWords() {
      JTextArea detail = Theme.paragraph("Detail", Palette.DARK.faint());
      JLabel name = Theme.title(item.label(), 14);
      name.setIcon(item.done() ? TICK : null);
      detail.setFont(Theme.sized(getFont(), -2));
      detail.setPreferredSize(
          new Dimension(0, lines * getFontMetrics(detail.getFont()).getHeight()));
      // The text would keep clicks from the card.
      Stream.of(detail.getMouseListeners()).forEach(detail::removeMouseListener);
      Stream.of(detail.getMouseMotionListeners()).forEach(detail::removeMouseMotionListener);
      detail.setCursor(getCursor());
      add(Theme.column(name, detail), BorderLayout.SOUTH);
      validate();
      repaint();
      return detail;
    }

    void refreshWords() {
      if (detail == null) {
        detail = addWords();
      }
      Theme.write(detail, List.of(item.detail().get()));
    }

    void makePreview() {
      previewed = true;
      try {
        screen = item.preview().map(Supplier::get).orElse(null);
      } catch (RuntimeException fault) {
        // The card stays blank, and choosing it tells the player what is wrong.
        ErrorText.log(fault);
      }
      picture.repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      boolean lit = getModel().isRollover() || isFocusOwner();
      Canvas canvas = new GraphicsCanvas((Graphics2D) graphics, getFont());
      Box whole = new Box(0, 0, getWidth(), getHeight());
      int edge = isFocusOwner() ? Palette.DARK.accent() : Palette.DARK.faint();
      canvas.fill(whole, Theme.scaled(10), lit ? edge : Palette.DARK.ground());
      canvas.fill(whole.inset(2), Theme.scaled(8), Palette.DARK.ground());
    }

    private final class Preview extends JComponent {
      @Override
      protected void paintComponent(Graphics graphics) {
        if (screen != null) {
          BoardView.preview(screen, (Graphics2D) graphics, getWidth(), getHeight());
        }
      }
    }
  }
}
