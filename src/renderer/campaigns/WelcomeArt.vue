<template>
  <svg viewBox="0 0 600 800" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
    <rect class="sky" width="1200" height="800" />
    <circle class="sun" cx="455" cy="250" r="58" />
    <path class="far" d="M150 590l130-120 55 42 70-88 80 92 45-34 110 108z" />
    <rect class="sea" y="585" width="1200" height="215" />
    <path class="ripple" d="M400 612h110M430 634h60M310 650h50M500 668h64" />
    <path class="rock" d="M0 170h186l22 20-10 88 24 62-12 70 52 14 4 22-34 26 14 74 30 60-8 84 46 110H0z" />
    <path class="shade" d="M0 170h120l18 110-30 96 42 120-18 110 52 194H0z" />
    <path class="crack" d="M160 230l14 44-10 30M176 440l20 50-8 44M210 640l16 40-6 36" />
    <path class="rope" d="M168 150q34 4 44 38l24 122q5 34 2 66q-10 24-5 42" />
    <g class="figure">
      <path d="M160 134l6 18-12 18M166 152l10 18M161 138l20 14" />
      <circle cx="157" cy="123" r="8" />
      <path d="M243 290l-6 22-20 8M237 312l-8 22-8 2M242 294l-20-10-14-12" />
      <circle cx="246" cy="279" r="8" />
      <path d="M248 384v20l-6 15M248 404l7 18M248 388l-10-12" />
      <circle cx="249" cy="373" r="8" />
      <path d="M412 716l24-14 20-2M436 702l16-16M414 715l-18 24" />
      <circle cx="401" cy="719" r="8" />
    </g>
    <path class="ripple" d="M392 696v.1M397 680v.1M390 664v.1" stroke-width="7" />
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3;
}
.sky {
  fill: var(--accent-soft);
}
.sun {
  fill: color-mix(in srgb, var(--accent) 30%, var(--accent-soft));
}
.far {
  fill: color-mix(in srgb, var(--line-strong) 28%, var(--accent-soft));
}
.sea {
  fill: color-mix(in srgb, var(--water) 25%, var(--water-soft));
}
.ripple {
  stroke: color-mix(in srgb, var(--water) 55%, var(--water-soft));
}
.rock {
  fill: color-mix(in srgb, var(--line-strong) 70%, var(--canvas));
}
.shade {
  fill: color-mix(in srgb, var(--line-strong) 85%, var(--canvas));
}
.crack {
  stroke: var(--line-strong);
}
.rope {
  stroke: var(--accent);
}
.figure path {
  stroke: var(--ink);
  stroke-width: 6;
}
.figure circle {
  fill: var(--ink);
}
</style>
