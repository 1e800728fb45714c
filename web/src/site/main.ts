import { mount } from 'svelte';
import '../main';
import Offers from './Offers.svelte';

mount(Offers, { target: document.body });
