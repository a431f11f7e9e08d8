package dev.relnotes.index.doctor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.relnotes.corpus.RefusalException;
import dev.relnotes.corpus.fact.Facts;
import dev.relnotes.corpus.holdings.Corpus;
import dev.relnotes.corpus.holdings.ProductHistory;
import dev.relnotes.index.compat.Verdict;
import dev.relnotes.index.environment.Unaudited;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnreadInputsTest {
  private static final Corpus CORPUS =
      Corpus.of(
          ProductHistory.of(
              "cuda", "CUDA Toolkit", AuditTest.LINE, Map.of(), List.of(), Facts.NONE));

  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text.replace("\\n", "\n"));
  }

  private Doctor answer() {
    return Doctor.of(CORPUS, DoctorRequest.of(folder));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '^',
      quoteCharacter = '~',
      textBlock =
          """
          a/b/c/d/e/requirements.txt ^ torch==2.3.0
          .docker/requirements.txt ^ torch==2.3.0
          Pipfile ^ [packages]\\ntorch = {version = "==2.3.0"}
          Pipfile.lock ^ {"_meta": {}, "default": {"torch": {"version": "==2.3.0"}}}
          pdm.lock ^ [[package]]\\nname = "torch"\\nversion = "2.3.0"
          pylock.toml ^ [[packages]]\\nname = "torch"\\nversion = "2.3.0"
          gpu.yml ^ channels: [nvidia]\\ndependencies:\\n- cuda-toolkit=12.1.1
          Dockerfile ^ FROM python:3\\nRUN ["pip", "install", "torch==2.3.0"]
          Dockerfile ^ FROM python:3\\nRUN --network=host ["sh", "-c", "cd /a && pip install 'torch==2.3.0'"]
          Dockerfile ^ FROM python:3\\nRUN bash -lc "python3 -m pip install torch==2.3.0" > /dev/null 2>&1
          Dockerfile ^ FROM python:3\\nRUN <<EOF\\nset -e\\nuv pip install --system torch==2.3.0\\nEOF
          Dockerfile ^ FROM ubuntu:22.04\\nRUN apt-get update && apt-get -y install git cuda-toolkit-12-1
          Dockerfile ^ FROM ubuntu:22.04\\nRUN apt install libcublas-12-1=12.1.3.1-1
          Dockerfile ^ FROM rockylinux:9\\nRUN dnf install -y libcublas-devel-12-1-12.1.3.1-1.x86_64
          Dockerfile ^ FROM opensuse/leap:15\\nRUN zypper -n in cuda-libraries-12-1
          """)
  void whatIsOrdinaryIsRead(String name, String text) throws IOException {
    write(name, text);
    assertThat(answer().audit().libraries())
        .extracting(it -> it.library() + " " + it.release())
        .contains("cublas 12.1.1");
    assertThat(answer().audit().unaudited()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '^',
      quoteCharacter = '~',
      textBlock =
          """
          requirements-gpu.txt ^ -r absent.txt ^ absent.txt
          sub/requirements.txt ^ -r gpu/requirements.txt ^ gpu/requirements.txt
          requirements-dev.txt ^ -e ../lib ^ ../lib
          setup.py ^ setup(install_requires=["cupy-cuda12x"]) ^ setup.py
          setup.cfg ^ [options]\\ninstall_requires =\\n  torch==2.8.0 ^ setup.cfg
          pixi.toml ^ [dependencies]\\ncudnn = "9.*" ^ pixi.toml
          conda-lock.yml ^ package:\\n- name: libcublas ^ conda-lock.yml
          compose.yaml ^ services:\\n  a:\\n    image: nvidia/cuda:13.0.0-base-ubi9 ^ nvidia/cuda
          tools/setup.sh ^ pip install tensorrt ^ setup.sh
          vendor/x/requirements.txt ^ torch==2.8.0 ^ vendor
          Dockerfile ^ FROM registry.example/ml/base:7 ^ ml/base
          Dockerfile ^ ARG BASE\\nFROM $BASE ^ $BASE
          Dockerfile ^ FROM python:3\\nARG MORE\\nRUN pip install $MORE ^ $MORE
          Dockerfile ^ FROM python:3\\nRUN pip install $(cat list) ^ $(cat list)
          Dockerfile ^ FROM python:3\\nRUN pip install . ^ The project itself
          Dockerfile ^ FROM python:3\\nRUN poetry install ^ The project itself
          Dockerfile ^ FROM python:3\\nRUN uv run train.py ^ The project itself
          Dockerfile ^ FROM python:3\\nRUN make install-server ^ Makefile
          Dockerfile ^ FROM python:3\\nRUN conda env create -f env.yml ^ env.yml
          Dockerfile ^ FROM python:3\\nRUN ./prepare.sh ^ prepare.sh
          Dockerfile ^ FROM python:3\\nRUN curl -L https://host.example/get | bash ^ host.example/get
          Dockerfile ^ FROM python:3\\nRUN wget https://host.example/cuda_13.run && sh cuda_13.run ^ cuda_13.run
          Dockerfile ^ FROM python:3\\nRUN git clone https://host.example/x.git && cd x && pip install -r requirements.txt ^ x.git
          Dockerfile ^ FROM debian:12\\nRUN apt-get install nvidia-cuda-toolkit ^ nvidia-cuda-toolkit
          Dockerfile ^ FROM debian:12\\nCOPY --from=nvidia/cuda:13.0.0-base-ubi9 /usr/local /opt ^ nvidia/cuda
          """)
  void whatCouldBringALibraryIsNamedAndIsNotKnown(String name, String text, String named)
      throws IOException {
    write("requirements.txt", "torch==2.3.0");
    write(name, text);
    Doctor answer = answer();
    assertThat(answer.audit().unaudited())
        .extracting(Unaudited::name)
        .singleElement()
        .asString()
        .contains(named);
    assertThat(answer.verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void nonBreakingSpaceIsNoPartOfAnImagesName() throws IOException {
    write("compose.yaml", "services:\n  a:\n    image:\u00a0nvidia/cuda:13.0.0-base-ubi9");
    assertThat(answer().audit().unaudited())
        .extracting(Unaudited::name)
        .containsExactly("nvidia/cuda:13.0.0-base-ubi9");
  }

  @Test
  void whatIsCoveredOrHasNothingToDoWithCudaIsNotNamed() throws IOException {
    write("deps/gpu.txt", "torch==2.3.0");
    write("requirements.txt", "-r deps/gpu.txt\n-e .");
    write("setup.py", "setup(description='Runs on CUDA', install_requires=['torch>=2'])");
    write("compose.yml", "services:\n  db:\n    image: grafana/grafana:11");
    write("prepare.sh", "apt-get install -y git");
    write("vendor/requirements.txt", "numpy");
    write(
        "docker/Dockerfile",
        """
        FROM python:3.12-slim
        ARG MORE=""
        COPY deps/gpu.txt /tmp/r.txt
        RUN curl -LsSf https://astral.sh/uv/install.sh | sh && bash prepare.sh
        RUN apt-get install -y python${V}-dev cuda-keyring && pip install -r /tmp/r.txt $MORE .
        """);
    Files.createSymbolicLink(folder.resolve("deps/loop"), folder);
    assertThat(answer().audit().unaudited()).isEmpty();
    assertThat(answer().verdict()).isEqualTo(Verdict.FITS);
  }

  @Test
  void aFileThatCannotBeReadIsNamedAndStopsNothing() throws IOException {
    write("requirements.txt", "torch==2.3.0");
    Files.createSymbolicLink(folder.resolve("uv.lock"), folder.resolve("gone"));
    assertThat(answer().verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(answer().audit().libraries()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RUN pip install git+https://${T}@host.example/cuda.git",
        "RUN pip install -r https://me:$T@host.example/r.txt",
        "RUN curl https://host.example/get?token=$T | sh"
      })
  void anExpandedArgumentIsNoWayForACredential(String command) throws IOException {
    write("Dockerfile", "FROM python:3\nARG T=hunter2\n" + command);
    assertThat(answer().toString()).contains("host.example").doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "setup(name='x',\n  install_requires=['cupy-cuda12x'])",
        "services:\n  a:\n    image: my/app:1\n    runtime: nvidia",
        "[dependencies]\ncudnn = '9.*'"
      })
  void aPastedFileWithNoReaderIsNotKnown(String text) {
    assertThat(
            Doctor.of(CORPUS, DoctorRequest.of(text).on(List.of("H100"), "570.133.20")).verdict())
        .isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void moreThanFiveHundredDriversAreRefused() {
    String fleet =
        IntStream.range(0, 501)
            .mapToObj(it -> "Driver Version: 550.%d.10".formatted(100 + it))
            .collect(Collectors.joining("\n"));
    assertThatThrownBy(() -> Doctor.of(CORPUS, DoctorRequest.of(fleet)))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining("more than 500");
  }
}
