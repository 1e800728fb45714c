import { mount } from 'svelte';
import './art/theme.css';
import App from './App.svelte';

mount(App, { target: document.body });
