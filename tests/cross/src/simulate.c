// Runs an AVR image under simavr until it stops, and prints what it cost.
// usage: simulate CHIP registers|uart IMAGE INPUT OUTPUT

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <string.h>

// As in rig/avr.s.
enum { PORT_IN = 0x3E, PORT_OUT = 0x4A, PORT_STOP = 0x4B };
enum { HERTZ = 16000000, BYTES_A_SECOND = 115200 / 10, MOST_CYCLES = 200000000 };

typedef unsigned long long cycles;

static FILE *input, *output;
static int has_stopped;
static cycles first_use, last_use, pause_in, pause_out;

static void raise_to(cycles *most, cycles value) {
    if (value > *most) *most = value;
}

static void use_port(const avr_t *avr, cycles *pause) {
    if (first_use) raise_to(pause, avr->cycle - last_use);
    else first_use = avr->cycle;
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

// The sender. Its bytes follow each other with no gap, from the moment that the receiver is on.
static cycles line_start, longest_wait;
static unsigned sent;

static cycles arrival_of(unsigned index) {
    return line_start + (index + 1ULL) * HERTZ / BYTES_A_SECOND;
}

static void send_on_time(avr_t *avr, avr_uart_t *uart) {
    if (!avr_regbit_get(avr, uart->rxen)) return;
    if (!line_start) line_start = avr->cycle;
    // simavr would pace the bytes again, at 11 bits each, and sleep while the image polls.
    uart->cycles_per_byte = 1;
    uart->flags = 0;

    // Hand over one byte at a time, so that none is lost and each one's wait is seen.
    if (uart->input.read != uart->input.write) {
        raise_to(&longest_wait, avr->cycle - arrival_of(sent - 1));
    } else if (avr->cycle >= arrival_of(sent)) {
        int byte = fgetc(input);
        if (byte == EOF) return;
        avr_raise_irq(uart->io.irq + UART_IRQ_INPUT, byte);
        sent++;
    }
}

static avr_uart_t *first_uart(avr_t *avr) {
    avr_io_t *module = avr->io_port;
    while (module->irq_ioctl_get != AVR_IOCTL_UART_GETIRQ('0')) module = module->next;
    return (avr_uart_t *)module;
}

int main(int argc, char **argv) {
    static elf_firmware_t image;
    if (argc != 6 || elf_read_firmware(argv[3], &image)) return 2;
    avr_t *avr = avr_make_mcu_by_name(argv[1]);
    input = fopen(argv[4], "rb");
    output = fopen(argv[5], "wb");
    if (!avr || !input || !output) return 2;

    avr_init(avr);
    avr_load_firmware(avr, &image);
    avr_register_io_read(avr, PORT_IN, on_read, NULL);
    avr_register_io_write(avr, PORT_OUT, on_write, NULL);
    avr_register_io_write(avr, PORT_STOP, on_write, NULL);
    avr_uart_t *uart = strcmp(argv[2], "uart") ? NULL : first_uart(avr);

    // The stack pointer is written a byte at a time, so paint the stack instead of watching that.
    uint8_t *free_ram = avr->data + avr->ioend + 1 + image.datasize + image.bsssize;
    const uint8_t *top = avr->data + avr->ramend + 1;
    memset(free_ram, 0xA5, top - free_ram);
    while (!has_stopped && avr->cycle < MOST_CYCLES && avr_run(avr) == cpu_Running)
        if (uart) send_on_time(avr, uart);
    while (*free_ram == 0xA5) free_ram++;

    printf("flash: %u\nram: %u\ndata: %u\nstack: %td\n", image.flashsize,
           image.datasize + image.bsssize, image.datasize, top - free_ram);
    printf("cycles: %llu\npause in: %llu\npause out: %llu\nwait: %llu\n", last_use - first_use,
           pause_in, pause_out, longest_wait);
    return fclose(output) || !has_stopped;
}
