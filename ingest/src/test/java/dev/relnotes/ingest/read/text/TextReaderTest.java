package dev.relnotes.ingest.read.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.ingest.outline.OmittedText;
import dev.relnotes.ingest.outline.Outline;
import dev.relnotes.ingest.read.DocumentLimits;
import dev.relnotes.ingest.read.OutlineSummary;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextReaderTest {
  private static final String WRAPPED =
      """
      1. Mixer 4.2 Release Notes
      --------------------------

      1.1. Resolved Issues

      4.1. Update 1

        * The mixer could stall when two streams shared one 64-
          bit buffer and the first was closed, as it was in version
          11. This is fixed.

          Close the second stream first.

            * On Linux

        *

          Logging is quieter.

      1.1.1. Sorter

        * Known Issues

            * Equal keys may swap.

        * Known IssuesThe sorter needs much memory.
      """;

  private static Outline read(String text) {
    return new TextReader().read(text, null);
  }

  private static String sketch(String text) {
    return OutlineSummary.of(read(text));
  }

  @Test
  void wrappedTextGivesHeadingsAndWholeItems() {
    assertThat(sketch(WRAPPED))
        .isEqualTo(
            """
            # Mixer 4.2 Release Notes
            ## Resolved Issues
            **4.1. Update 1**
            - The mixer could stall when two streams shared one 64-bit buffer and the first was closed, as it was in version 11. This is fixed.
              Close the second stream first.
              - On Linux
            - Logging is quieter.
            ### Sorter
            - Known Issues
              - Equal keys may swap.
            - **Known Issues**
              The sorter needs much memory.
            """);
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    assertThat(
            Stream.of("\r\n", "\r", "\r\r\n", " \t\n")
                .map(end -> read("\uFEFF" + WRAPPED.replace("\n", end))))
        .containsOnly(read(WRAPPED));
  }

  @Test
  void boxedHeadingsOutrankUnderlinedOnesAndContentsGo() {
    Outline outline =
        read(
            """
            ----------
            CONTENTS
            ----------
            -- Fixes

            =-=-=-=-=-
            Fixes
            =-=-=-=-=-

            Linux
            -----

            **  The installer no longer stops when the folder that it is to
            fill has a space in its name. Run this first:
                MIXER_HOME=/opt/mixer
                mixer --check

            **  Supported compilers

                Compiler   32 64
                ---------  -- --
                Fast C 9      X
            """);
    assertThat(OutlineSummary.of(outline))
        .isEqualTo(
            """
            # Fixes
            ## Linux
            - The installer no longer stops when the folder that it is to fill has a space in its name. Run this first:
              >MIXER_HOME=/opt/mixer
              >mixer --check
            - Supported compilers
              |Compiler|32|64|
              |Fast C 9||X|
            """);
    assertThat(outline.omissions()).extracting(OmittedText::text).containsExactly("-- Fixes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2031-03-04 version 610.2.01",
        "Version 4.2",
        "v4.2.0 (2031-03-04)",
        "4.2.0 - March 4, 2031"
      })
  void aChangelogsEntriesAreHeadings(String entry) {
    String text =
        "==== Series 4 ====\n\n"
            + entry
            + "\n\n    * Added these GPUs:\n\n        Model A\n        Model B\n";
    assertThat(sketch(text))
        .isEqualTo("# Series 4\n## " + entry + "\n- Added these GPUs:\n  - Model A\n  - Model B\n");
  }

  @Test
  void numberedStepsAreNoHeadings() {
    assertThat(sketch("To move on:\n\n1. Remove it\n\n2. Install the new one\n"))
        .isEqualTo("To move on:\n1. Remove it\n2. Install the new one\n");
  }

  @Test
  void aHeadingThatADownloadSiteClippedIsStillOne() {
    assertThat(sketch(".2.2. Compilers:\n- Builds are faster\n"))
        .isEqualTo("# Compilers\n- Builds are faster\n");
  }

  @Test
  void aScrapedPageGetsItsListsBackAndLosesItsNavigation() {
    String page =
        """
        1. Mixer
        1.1. Release 4.2


        PDF
        |
        Archive


        1. Mixer

        1.1. Release 4.2

        New Features

        The mixer takes its settings from a file, which lets several programs on one machine share them without any change to their own code.
        Two modes were added:

        MIX_FAST
        MIX_EXACT


        Logging is quieter, and it can be turned off with the
        MIXER_QUIET variable.
        Errors are still shown.

        Sessions can be named.


        Known Issues

        Closing a session twice may crash. Guard it:
        if (open) {
           close();
        }
        """;
    assertThat(sketch(page))
        .isEqualTo(
            """
            # Mixer
            ## Release 4.2
            **New Features**
            - The mixer takes its settings from a file, which lets several programs on one machine share them without any change to their own code.
            - Two modes were added:
              - MIX_FAST
              - MIX_EXACT
            - Logging is quieter, and it can be turned off with the MIXER_QUIET variable.
              Errors are still shown.
            - Sessions can be named.
            **Known Issues**
            - Closing a session twice may crash. Guard it:
              >if (open) {
              >   close();
              >}
            """);
  }

  @Test
  void aTableWrittenCellByCellGetsItsRowsBack() {
    String cells =
        "Table 3. Drivers,Release,Driver,Linux,Windows,Mixer 4.2,>=610.2,>=611.0,Mixer 4.1,>=600.1,>=601.3,Next Topic,Text.";
    assertThat(sketch(cells.replace(",", "\n\n")))
        .isEqualTo(
            """
            [Table 3. Drivers]
            |Release|Linux|Windows|
            |Mixer 4.2|>=610.2|>=611.0|
            |Mixer 4.1|>=600.1|>=601.3|
            **Next Topic**
            Text.
            """);
  }

  @Test
  void aTableWhoseRowsComeOutUnevenIsLeftOutWithAReason() {
    String cells =
        "Table 2. Drivers,Release,Linux,Arm,Windows,Mixer 4.2,>=610.2,>=611.0,Mixer 4.1,Mixer 4.0,>=1.0,>=2.0,>=3.0,Text.";
    Outline outline = read(cells.replace(",", "\n\n"));
    assertThat(OutlineSummary.of(outline)).isEqualTo("Text.\n");
    assertThat(outline.omissions())
        .extracting(OmittedText::reason)
        .containsExactly("a table that has lost its columns");
  }

  @Test
  void aTableBetweenBarsJoinsItsWrappedCells() {
    String border = "+------+-------+\n";
    String table =
        border
            + "| Call | State |\n"
            + border
            + "| open | gone  |\n|      | soon  |\n"
            + border
            + "| shut | kept  |\n"
            + border;
    assertThat(sketch(table)).isEqualTo("|Call|State|\n|open|gone soon|\n|shut|kept|\n");
  }

  @Test
  void footersBesideFormFeedsAreLeftOut() {
    String pages = "* One.\n\nMixer | 1\n\f* Two.\n\nMixer | 2\n\f* Three.\n\nMixer | 3\n\f";
    assertThat(sketch(pages)).isEqualTo("- One.\n- Two.\n- Three.\n");
  }

  @Test
  void aBlankFileIsRefused() {
    assertThatThrownBy(() -> read("\uFEFF \n\n"))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining("empty");
  }

  @Test
  void nestingPastTheLimitIsRefused() {
    String stairs =
        IntStream.rangeClosed(0, DocumentLimits.DEPTH)
            .mapToObj(i -> " ".repeat(i) + "* Step.\n")
            .collect(Collectors.joining());
    assertThatThrownBy(() -> read(stairs))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining("nested");
  }

  @Test
  void aCommentMayOpenAPackagesChangelog() {
    String changelog =
        """
        Changes to the mixer

        mixer (1.1.0-2) unstable; urgency=medium

          * Fix a crash on exit
        """;

    assertThat(sketch("# Kept by hand\n" + changelog))
        .contains("Fix a crash on exit")
        .isEqualTo(sketch(changelog));
  }

  @Test
  void aRunningHeaderMayStandAboveTheFirstLine() {
    String pages =
        Stream.of("mixer notes", "* Fixed a hang.", "* Fixed a leak.", "* Fixed a stall.")
            .map(line -> "Mixer Manual\n" + line + "\n")
            .collect(Collectors.joining("\f", "\f", ""));

    assertThat(sketch(pages))
        .contains("mixer notes", "Fixed a hang.", "Fixed a leak.", "Fixed a stall.")
        .doesNotContain("Mixer Manual");
  }
}
