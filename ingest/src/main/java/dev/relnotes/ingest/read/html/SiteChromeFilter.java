package dev.relnotes.ingest.read.html;

import dev.relnotes.ingest.outline.OmittedText;
import dev.relnotes.ingest.outline.SourcePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Elements;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** Parts a page's content from the site around it: menus, banners, footers and scripts. */
final class SiteChromeFilter {
  /** Where generators put the content, most exact first. */
  private static final List<String> CONTENT =
      List.of(
          "article#contents",
          "article.bd-article",
          ".markdown-body",
          "[role=main]",
          ".document .body",
          "main",
          "article");

  private static final String UNSEEN =
      "script, style, noscript, template, svg, iframe, object, button, select, textarea, "
          + "a.headerlink, a.hash-link, span.section-number, span.linenos, td.linenos, .sr-only";
  private static final String NAVIGATION =
      "nav, footer, dialog, body > header, [role=navigation], [role=search], [role=banner], "
          + "[role=contentinfo], [role=dialog], .toctree-wrapper, div.contents.topic, .toc, "
          + ".related-links, .sphinxsidebar, .breadcrumb, .breadcrumbs, #breadcrumbs-container, "
          + "#release-info, #onetrust-consent-sdk, [id^=navrow], #nav-path, address.footer";
  private static final String VERSION_BADGES =
      "#release-info, .wy-breadcrumbs-aside, .wy-side-nav-search .version, #site-nav > .category";

  private static final Evaluator LINK = Selector.evaluatorOf("a[href]");

  /** A browser saves a link to "#top" with the page's whole address before it. */
  private static final Pattern SITE_PAGE = Pattern.compile("(?:^|/|\\.html?)#|^[^:]*\\.html?$");

  private SiteChromeFilter() {}

  /** The page's title, and the version that its theme shows beside the content. */
  static List<String> front(Document page) {
    return Stream.concat(
            Stream.of(page.title()), page.select(VERSION_BADGES).stream().map(Element::text))
        .filter(line -> !line.isBlank())
        .distinct()
        .toList();
  }

  /** Takes the content out of the page, and adds all other text to the omissions. */
  static Element content(Document page, List<OmittedText> omissions) {
    page.select(UNSEEN).remove();
    Element content = find(page);

    if (!content.equals(page.body())) {
      content.setBaseUri(page.baseUri());
      content.remove();
      omit(page.body(), "outside the page's content", omissions);
    }
    List<Element> menus = new ArrayList<>(content.select(NAVIGATION));
    content.select("ul, ol").stream().filter(SiteChromeFilter::isContentsList).forEach(menus::add);
    for (Element menu : menus) {
      omit(menu, "navigation", omissions);
      menu.empty();
    }
    return content;
  }

  /** A list of nothing but links within the site, which no sentence leads into. */
  private static boolean isContentsList(Element list) {
    Element before = list.previousElementSibling();
    return list.parents().stream().noneMatch(parent -> parent.nameIs("li"))
        && list.nodeStream(TextNode.class).allMatch(it -> it.isBlank() || isLocalLink(it.parent()))
        && list.selectFirst(LINK) != null
        && (before == null || !before.text().endsWith(":"));
  }

  private static boolean isLocalLink(@Nullable Element words) {
    Element link = words == null ? null : words.closest(LINK);
    return link != null && SITE_PAGE.matcher(link.attr("href")).find();
  }

  private static Element find(Document page) {
    for (String query : CONTENT) {
      Elements found = page.body().select(query);
      if (found.size() == 1 && found.hasText()) {
        return found.get(0);
      }
    }
    return page.body();
  }

  private static void omit(Element element, String reason, List<OmittedText> omissions) {
    if (element.hasText()) {
      omissions.add(new OmittedText(element.text(), reason, SourcePosition.UNKNOWN));
    }
  }
}
