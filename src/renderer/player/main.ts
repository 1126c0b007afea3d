import '@fontsource-variable/inter'
import { createApp } from 'vue'
import '../styles/tokens.css'
import '../styles/base.css'
import PlayerPage from './PlayerPage.vue'

createApp(PlayerPage).mount('#app')
