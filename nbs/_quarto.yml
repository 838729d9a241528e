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
              - fitted/24_stream.ipynb
              - fitted/25_saving.ipynb
          - section: "Estimators"
            contents:
              - estimators/26_settings.ipynb
              - estimators/27_base.ipynb
              - estimators/28_series.ipynb
              - estimators/29_events.ipynb
              - estimators/30_survival.ipynb
              - estimators/31_leaks.ipynb
              - estimators/32_loading.ipynb
          - section: "Scores and explanations"
            contents:
              - targets/33_metrics.ipynb
              - targets/34_censoring.ipynb
              - explaining/35_explain.ipynb
              - explaining/36_plots.ipynb
              - validation/37_folds.ipynb
              - validation/38_exams.ipynb
              - validation/39_baselines.ipynb
              - validation/40_alerts.ipynb
              - validation/41_result.ipynb
          - section: "Forecasts and gaps"
            contents:
              - rules/42_habits.ipynb
              - rules/43_periods.ipynb
              - rules/44_cycles.ipynb
              - rules/45_rules.ipynb
              - models/46_value_head.ipynb
              - targets/47_values.ipynb
              - targets/48_cells.ipynb
              - targets/49_forecasts.ipynb
              - targets/50_imputations.ipynb
              - rules/51_quizzes.ipynb
              - estimators/52_values.ipynb
              - estimators/53_forecaster.ipynb
              - estimators/54_imputer.ipynb
              - validation/55_value_exams.ipynb
              - targets/56_plain_forecasts.ipynb
          - section: "Without gradients"
            contents:
              - models/57_reservoir.ipynb
              - training/58_ridge.ipynb
              - training/59_blend.ipynb
              - training/60_heads.ipynb
              - training/61_closed_form.ipynb
              - targets/62_nothing.ipynb
      - section: "The machinery"
        contents:
          - section: "Data"
            contents:
              - data/63_frames.ipynb
              - data/64_clock.ipynb
              - data/65_roles.ipynb
              - data/66_matching.ipynb
              - data/67_observations.ipynb
              - data/68_panel.ipynb
              - data/69_panel_files.ipynb
              - data/70_scaling.ipynb
              - data/71_grid.ipynb
              - data/72_batches.ipynb
              - data/73_schedule.ipynb
              - data/74_summary.ipynb
          - section: "Whole batches at once"
            contents:
              - equations/75_primitives.ipynb
              - models/76_event_loop.ipynb
              - training/77_parts.ipynb
          - section: "Kernels"
            contents:
              - kernels/78_dispatch.ipynb
              - kernels/79_simd.ipynb
              - kernels/80_cpu_memory.ipynb
              - kernels/81_cpu_feedback.ipynb
              - kernels/82_cpu_scan.ipynb
              - kernels/83_cpu_sums.ipynb
              - kernels/84_cpu_reservoir.ipynb
              - kernels/85_cuda_sums.ipynb
              - kernels/86_cuda_scan.ipynb
              - studies/87_kernel_checks.ipynb
          - section: "Runtime"
            contents:
              - runtime/88_hashing.ipynb
              - runtime/89_jit.ipynb
              - runtime/90_devices.ipynb
              - runtime/91_graphs.ipynb
              - runtime/92_atomic.ipynb
          - section: "Files"
            contents:
              - files/93_text.ipynb
              - files/94_delimited.ipynb
              - files/95_workbooks.ipynb
              - files/96_sheets.ipynb
              - files/97_tables.ipynb
              - files/98_panels.ipynb
              - files/99_writing.ipynb
              - files/100_container.ipynb
              - files/101_downloads.ipynb
          - section: "The command line"
            contents:
              - cli/102_cli.ipynb
              - cli/103_given_files.ipynb
              - cli/104_commands.ipynb
              - cli/105_main.ipynb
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
          - studies/106_synthetic.ipynb
          - studies/107_datasets.ipynb
          - studies/108_protocols.ipynb
          - studies/109_trees.ipynb
          - studies/110_minirocket.ipynb
          - studies/111_measuring.ipynb
          - studies/112_experiments.ipynb
          - studies/113_reports.ipynb
          - studies/114_speed_peers.ipynb
          - studies/115_benchmarks.ipynb
          - studies/116_suite.ipynb
          - studies/117_hourly.ipynb
          - studies/118_cohorts.ipynb
          - studies/119_gaps.ipynb
          - studies/120_saits.ipynb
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
              - tests/extension.ipynb
              - tests/files.ipynb
              - tests/fitting.ipynb
              - tests/formats.ipynb
              - tests/gpu_path.ipynb
              - tests/kernels.ipynb
              - tests/processes.ipynb
              - tests/promises.ipynb
              - tests/survival.ipynb
              - tests/validation.ipynb
              - tests/values.ipynb
