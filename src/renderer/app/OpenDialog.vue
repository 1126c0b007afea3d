<script setup lang="ts">
import { useDialog } from './use-dialog'

const dialog = useDialog()
</script>

<template>
  <component :is="dialog.current.component" v-if="dialog.current" v-bind="dialog.current.props" @close="dialog.close" />
</template>
