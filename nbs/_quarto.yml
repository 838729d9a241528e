project:
  type: website
  output-dir: _docs

format:
  html:
    theme: default
    html-math-method: mathml
    css: styles.css
    include-after-body:
      text: |
        <script>
          // Chromium does not centre combining accents in MathML, so use their spacing forms.
          for (const mark of document.querySelectorAll("mover > mo:last-child"))
            mark.textContent = {"\u0303": "~", "\u0302": "\u02c6"}[mark.textContent] ?? mark.textContent;
        </script>
    toc: true
    code-overflow: wrap
    grid:
      body-width: 1000px

website:
  title: CoGRUODE
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: "Tutorials"
        contents:
          - tutorial.ipynb
          - alerts.ipynb
          - recipes.ipynb
      - section: "The method"
        contents:
          - method.ipynb
          - section: "The model"
            contents:
              - equations/01_step.ipynb
              - equations/02_solvers.ipynb
              - models/03_marginal.ipynb
              - models/04_dependence.ipynb
              - models/05_fprep.ipynb
              - models/06_models.ipynb
              - models/07_oracle.ipynb
              - models/08_running.ipynb
              - models/09_pooling.ipynb
          - section: "Its losses"
            contents:
              - targets/10_base.ipynb
              - targets/11_classes.ipynb
              - targets/12_flags.ipynb
              - targets/13_numbers.ipynb
              - targets/14_intervals.ipynb
              - targets/15_estimates.ipynb
              - targets/16_hazards.ipynb
          - section: "Its training"
            contents:
              - training/17_augmentation.ipynb
              - training/18_tasks.ipynb
              - training/19_recipes.ipynb
              - training/20_trainer.ipynb
              - training/21_loop.ipynb
              - training/22_members.ipynb
      - section: "From method to tool"
        contents:
          - section: "A fitted model"
            contents:
              - fitted/23_ensemble.ipynb
              - fitted/24_pieces.ipynb
              - fitted/25_feed.ipynb
              - fitted/26_replay.ipynb
              - fitted/27_stream.ipynb
              - fitted/28_stream_files.ipynb
              - fitted/29_saving.ipynb
          - section: "Estimators"
            contents:
              - estimators/30_settings.ipynb
              - estimators/31_base.ipynb
              - estimators/32_series.ipynb
              - estimators/33_events.ipynb
              - estimators/34_survival.ipynb
              - estimators/35_leaks.ipynb
              - estimators/36_loading.ipynb
          - section: "Scores and explanations"
            contents:
              - targets/37_metrics.ipynb
              - targets/38_censoring.ipynb
              - explaining/39_explain.ipynb
              - explaining/40_plots.ipynb
              - validation/41_folds.ipynb
              - validation/42_exams.ipynb
              - validation/43_baselines.ipynb
              - validation/44_alerts.ipynb
              - validation/45_result.ipynb
          - section: "Forecasts and gaps"
            contents:
              - rules/46_habits.ipynb
              - rules/47_periods.ipynb
              - rules/48_cycles.ipynb
              - rules/49_partners.ipynb
              - rules/50_rules.ipynb
              - models/51_value_head.ipynb
              - targets/52_values.ipynb
              - targets/53_cells.ipynb
              - targets/54_forecasts.ipynb
              - targets/55_imputations.ipynb
              - rules/56_quizzes.ipynb
              - estimators/57_values.ipynb
              - estimators/58_forecaster.ipynb
              - estimators/59_imputer.ipynb
              - validation/60_value_exams.ipynb
              - targets/61_plain_forecasts.ipynb
          - section: "Without gradients"
            contents:
              - models/62_reservoir.ipynb
              - training/63_ridge.ipynb
              - training/64_blend.ipynb
              - training/65_heads.ipynb
              - training/66_closed_form.ipynb
              - targets/67_nothing.ipynb
      - section: "The machinery"
        contents:
          - section: "Data"
            contents:
              - data/68_frames.ipynb
              - data/69_clock.ipynb
              - data/70_roles.ipynb
              - data/71_matching.ipynb
              - data/72_observations.ipynb
              - data/73_panel.ipynb
              - data/74_panel_files.ipynb
              - data/75_scaling.ipynb
              - data/76_grid.ipynb
              - data/77_batches.ipynb
              - data/78_schedule.ipynb
              - data/79_summary.ipynb
          - section: "Whole batches at once"
            contents:
              - equations/80_primitives.ipynb
              - models/81_event_loop.ipynb
              - training/82_parts.ipynb
          - section: "One step at a time"
            contents:
              - models/83_stepwise.ipynb
              - fitted/84_onnx.ipynb
              - fitted/85_fused.ipynb
          - section: "Kernels"
            contents:
              - kernels/86_dispatch.ipynb
              - kernels/87_simd.ipynb
              - kernels/88_cpu_memory.ipynb
              - kernels/89_cpu_feedback.ipynb
              - kernels/90_cpu_scan.ipynb
              - kernels/91_cpu_sums.ipynb
              - kernels/92_cpu_reservoir.ipynb
              - kernels/93_cuda_sums.ipynb
              - kernels/94_cuda_scan.ipynb
              - studies/95_kernel_checks.ipynb
          - section: "Runtime"
            contents:
              - runtime/96_hashing.ipynb
              - runtime/97_jit.ipynb
              - runtime/98_devices.ipynb
              - runtime/99_threads.ipynb
              - runtime/100_graphs.ipynb
              - runtime/101_atomic.ipynb
          - section: "Files"
            contents:
              - files/102_text.ipynb
              - files/103_delimited.ipynb
              - files/104_workbooks.ipynb
              - files/105_sheets.ipynb
              - files/106_tables.ipynb
              - files/107_panels.ipynb
              - files/108_writing.ipynb
              - files/109_container.ipynb
              - files/110_downloads.ipynb
          - section: "The command line"
            contents:
              - cli/111_cli.ipynb
              - cli/112_given_files.ipynb
              - cli/113_commands.ipynb
              - cli/114_main.ipynb
      - section: "Experiments"
        contents:
          - exp_physionet.ipynb
          - exp_lsst.ipynb
          - exp_activity.ipynb
          - exp_forecast.ipynb
          - exp_impute.ipynb
          - exp_compare.ipynb
          - exp_suite.ipynb
          - exp_survival.ipynb
          - studies/115_synthetic.ipynb
          - studies/116_datasets.ipynb
          - studies/117_protocols.ipynb
          - studies/118_trees.ipynb
          - studies/119_minirocket.ipynb
          - studies/120_measuring.ipynb
          - studies/121_experiments.ipynb
          - studies/122_reports.ipynb
          - studies/123_speed_peers.ipynb
          - studies/124_benchmarks.ipynb
          - studies/125_suite.ipynb
          - studies/126_hourly.ipynb
          - studies/127_cohorts.ipynb
          - studies/128_gaps.ipynb
          - studies/129_saits.ipynb
      - results.ipynb
      - section: "Reference"
        contents:
          - reference.ipynb
          - departures.ipynb
          - section: "Tests"
            contents:
              - tests/closed_form.ipynb
              - tests/command_line.ipynb
              - tests/data.ipynb
              - tests/defaults.ipynb
              - tests/experiments.ipynb
              - tests/export.ipynb
              - tests/extension.ipynb
              - tests/files.ipynb
              - tests/fitting.ipynb
              - tests/formats.ipynb
              - tests/gpu_path.ipynb
              - tests/kernels.ipynb
              - tests/processes.ipynb
              - tests/promises.ipynb
              - tests/streams.ipynb
              - tests/survival.ipynb
              - tests/validation.ipynb
              - tests/values.ipynb
