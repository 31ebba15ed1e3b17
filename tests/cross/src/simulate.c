// Runs an AVR image under simavr until it stops, and prints what it cost.
// usage: simulate CHIP IMAGE INPUT OUTPUT

#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <string.h>

// As in rig/avr.s.
enum { PORT_IN = 0x3E, PORT_OUT = 0x4A, PORT_STOP = 0x4B };
enum { MOST_CYCLES = 200000000 };

typedef unsigned long long cycles;

static FILE *input, *output;
static int has_stopped;
static cycles first_use, last_use, pause_in, pause_out;

static void use_port(const avr_t *avr, cycles *pause) {
    if (!first_use) first_use = avr->cycle;
    else if (avr->cycle - last_use > *pause) *pause = avr->cycle - last_use;
    last_use = avr->cycle;
}

static uint8_t on_read(avr_t *avr, avr_io_addr_t address, void *unused) {
    (void)address, (void)unused;
    use_port(avr, &pause_in);
    return fgetc(input);
}

static void on_write(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *unused) {
    (void)unused;
    use_port(avr, &pause_out);
    if (address == PORT_STOP) has_stopped = 1;
    else fputc(byte, output);
}

int main(int argc, char **argv) {
    static elf_firmware_t image;
    if (argc != 5 || elf_read_firmware(argv[2], &image)) return 2;
    avr_t *avr = avr_make_mcu_by_name(argv[1]);
    input = fopen(argv[3], "rb");
    output = fopen(argv[4], "wb");
    if (!avr || !input || !output) return 2;

    avr_init(avr);
    avr_load_firmware(avr, &image);
    avr_register_io_read(avr, PORT_IN, on_read, NULL);
    avr_register_io_write(avr, PORT_OUT, on_write, NULL);
    avr_register_io_write(avr, PORT_STOP, on_write, NULL);

    // The stack pointer is written a byte at a time, so paint the stack instead of watching that.
    uint8_t *free_ram = avr->data + avr->ioend + 1 + image.datasize + image.bsssize;
    const uint8_t *top = avr->data + avr->ramend + 1;
    memset(free_ram, 0xA5, top - free_ram);
    while (!has_stopped && avr->cycle < MOST_CYCLES && avr_run(avr) == cpu_Running) {}
    while (*free_ram == 0xA5) free_ram++;

    printf("flash: %u\nram: %u\ndata: %u\nstack: %td\n", image.flashsize,
           image.datasize + image.bsssize, image.datasize, top - free_ram);
    printf("cycles: %llu\npause in: %llu\npause out: %llu\n", last_use - first_use, pause_in, pause_out);
    return fclose(output) || !has_stopped;
}
