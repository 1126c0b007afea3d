<template>
  <svg viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d="M2 21 9 4l4 8 2-3 7 12Z" stroke="currentcolor" stroke-width="1.8" />
    <path d="M9 4c0 6-1 8 2 11s1 4 1 6" stroke="var(--accent)" stroke-width="2" />
    <circle cx="9" cy="4" r="2.2" fill="var(--accent)" />
  </svg>
</template>

<style scoped>
svg {
  width: 1.6em;
  height: 1.6em;
  flex: none;
}
</style>
